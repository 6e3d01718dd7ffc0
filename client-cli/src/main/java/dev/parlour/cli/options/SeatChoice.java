package dev.parlour.cli.options;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The seat that a player wants in a new room.
 *
 * @param number from 0, or null to leave it to the server
 * @param random whether the server draws the seat, where it would otherwise give the first
 */
public record SeatChoice(@Nullable Integer number, boolean random) {
    /** The word for {@link #RANDOM} in flags and menus. */
    public static final String RANDOM_WORD = "random";

    public static final SeatChoice ANY = new SeatChoice(null, false);
    public static final SeatChoice RANDOM = new SeatChoice(null, true);

    public static SeatChoice of(@Nullable Integer number) {
        return new SeatChoice(number, false);
    }

    /** Finds a side by its name, or by the word for a random one. */
    public static Optional<SeatChoice> named(String typed, List<String> sides) {
        return typed.strip().equalsIgnoreCase(RANDOM_WORD)
                ? Optional.of(RANDOM)
                : sides.stream()
                        .filter(typed.strip()::equalsIgnoreCase)
                        .findFirst()
                        .map(side -> of(sides.indexOf(side)));
    }

    /** Returns the answers to a question about the side. */
    public static List<String> words(List<String> sides) {
        return Stream.concat(sides.stream(), Stream.of(RANDOM_WORD)).toList();
    }

    /** Makes the request for a room with the player in this seat. */
    public ClientMessage.Create create(
            GameInfo game,
            Payload options,
            @Nullable TimeControl clock,
            @Nullable Level bot,
            @Nullable List<@Nullable Level> bots) {
        Payload sent = bot == null && bots == null ? BotStrengths.betweenPeople(game, options) : options;
        return new ClientMessage.Create(game.id(), sent, clock, bot, number, null, null, bots, random ? true : null);
    }

    /** Makes a challenge with the player in this seat. */
    public ClientMessage.Challenge challenge(
            String player, GameInfo game, Payload options, @Nullable TimeControl clock, boolean rated) {
        return new ClientMessage.Challenge(
                player,
                game.id(),
                BotStrengths.betweenPeople(game, options),
                clock,
                rated,
                number,
                UUID.randomUUID().toString());
    }
}
