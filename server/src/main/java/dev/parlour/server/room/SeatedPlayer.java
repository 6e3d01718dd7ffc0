package dev.parlour.server.room;

import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A player as they were when they took a seat.
 *
 * @param level set for the server's own bots, and for nobody else
 * @param provisional true if the rating is provisional, and otherwise null
 */
public record SeatedPlayer(
        Player player,
        @Nullable Level level,
        @Nullable Integer rating,
        @Nullable Boolean provisional) {
    /** No other player's id has a space in it. */
    private static final String STAND_IN = "stand-in for ";

    /** Makes a player whose rating, if they have one, is not marked as provisional. */
    public SeatedPlayer(Player player, @Nullable Level level, @Nullable Integer rating) {
        this(player, level, rating, null);
    }

    /** Makes one of the server's own bots. The number keeps two of them in one room apart. */
    public static SeatedPlayer serverBot(Level level, int number) {
        return new SeatedPlayer(botPlayer("bot-" + number, Codec.word(level)), level, null);
    }

    /** Gives this player as a game names them. Its options may give the server's bots a label in place of their level. */
    public SeatedPlayer namedFor(Rules rules, Payload options) {
        return isServerBot()
                ? rules.botLabel(options)
                        .map(label -> with(botPlayer(id(), label)))
                        .orElse(this)
                : this;
    }

    private static Player botPlayer(String id, String label) {
        return new Player(id, "Bot (" + label + ")", false, true);
    }

    /** Makes the bot that plays a seat for its absent owner. */
    static SeatedPlayer standIn(Level level, int seat) {
        return new SeatedPlayer(new Player(STAND_IN + seat, "Stand-in", false, true), level, null);
    }

    /** Gives the seat that the player of this id stands in for, if it is a stand-in. */
    public static OptionalInt standsInFor(String playerId) {
        return playerId.startsWith(STAND_IN)
                ? OptionalInt.of(Integer.parseInt(playerId.substring(STAND_IN.length())))
                : OptionalInt.empty();
    }

    /** Gives the same player under another name. */
    public SeatedPlayer with(Player renamed) {
        return new SeatedPlayer(renamed, level, rating, provisional);
    }

    public String id() {
        return player.id();
    }

    /** Says whether this is a bot that connects to the server, as people do. */
    boolean isProgram() {
        return player.bot() && !isServerBot();
    }

    public boolean isServerBot() {
        return level != null;
    }
}
