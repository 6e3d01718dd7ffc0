package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import java.util.List;
import java.util.Map;

/**
 * A player, the token that proves it, and their seat in each of their unfinished games.
 *
 * @param token empty for a player who came with a JWT
 * @param renamed whether the request that gave this identity registered the player or changed their name
 * @param tournaments the unfinished ones that the player had created or was in, when this was read
 * @param turns the games by correspondence in which the player was to move then
 */
public record Identity(
        Player player,
        String token,
        Map<String, Integer> seats,
        boolean renamed,
        List<String> tournaments,
        List<String> turns) {

    /** Makes the identity of a player who is in no tournament, and whom no game waits for. */
    public Identity(Player player, String token, Map<String, Integer> seats, boolean renamed) {
        this(player, token, seats, renamed, List.of(), List.of());
    }

    /** Returns the token as the store and other nodes know it. */
    public String tokenHash() {
        return Accounts.hash(token);
    }

    /** Applies a new name. An account with a password keeps its name, so a late rename cannot undo a registration. */
    public Identity renamedTo(Player rename) {
        boolean applies = rename.id().equals(player.id()) && (player.guest() || player.profile() != null);
        return applies ? new Identity(rename, token, seats, renamed, tournaments, turns) : this;
    }

    @Override
    public String toString() {
        return "Identity[" + player.name() + "]";
    }
}
