package dev.parlour.server.room;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import org.jspecify.annotations.Nullable;

/**
 * A player as they were when they took a seat.
 *
 * @param level set for the server's own bots, and for nobody else
 */
public record Entrant(
        Player player, @Nullable Level level, @Nullable Integer rating) {

    /** Makes one of the server's own bots. The seat keeps two of them in one room apart. */
    public static Entrant houseBot(Level level, int seat) {
        return new Entrant(new Player("bot-" + seat, "Bot (" + Codec.word(level) + ")", false, true), level, null);
    }

    Entrant with(Player renamed) {
        return new Entrant(renamed, level, rating);
    }

    public String id() {
        return player.id();
    }

    public boolean house() {
        return level != null;
    }
}
