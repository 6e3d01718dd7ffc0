package dev.parlour.cli.challenge;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A block to set or lift.
 *
 * @param player their {@link Opponents#id}, or null for all guests
 * @param whom the same for people to read
 */
public record BlockChange(@Nullable String player, String whom, boolean blocked) {
    static final String GUESTS = "all guests";

    /** Returns the changes that the blocked list offers: the switch for guests, and an unblocking of each player. */
    public static List<BlockChange> offered(ServerMessage.Challenges listed) {
        return Stream.concat(
                        Stream.of(new BlockChange(null, GUESTS, !listed.guestsBlocked())),
                        listed.blocked().stream().map(each -> new BlockChange(Opponents.id(each), each.name(), false)))
                .toList();
    }

    public String label() {
        return (blocked ? "Block " : "Unblock ") + whom;
    }

    public ClientMessage request() {
        return new ClientMessage.Block(player, null, player == null ? true : null, blocked);
    }

    /** Says that the change has been made. */
    public String done() {
        return blocked ? ChallengeText.blocked(whom) : "You take challenges from " + whom + " again.";
    }
}
