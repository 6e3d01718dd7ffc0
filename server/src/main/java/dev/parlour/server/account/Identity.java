package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import java.util.Map;

/**
 * A player, the token that proves it, and their seat in each of their unfinished games.
 *
 * @param renamed whether the request that gave this identity registered the player or changed their name
 */
public record Identity(Player player, String token, Map<String, Integer> seats, boolean renamed) {

    /** Gives the token as the store and other nodes know it. */
    public String tokenHash() {
        return Accounts.hash(token);
    }

    /** Takes the player's new name. News of a guest's name may come late, and never undoes a registration. */
    public Identity renamedTo(Player rename) {
        boolean applies = rename.id().equals(player.id()) && player.guest();
        return applies ? new Identity(rename, token, seats, renamed) : this;
    }

    @Override
    public String toString() {
        return "Identity[" + player.name() + "]";
    }
}
