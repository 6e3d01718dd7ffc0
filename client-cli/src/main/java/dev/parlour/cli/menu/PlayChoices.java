package dev.parlour.cli.menu;

import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.SeatChoice;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.ServerMessage.Welcome;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The choices that were given on the command line. Menus ask for the rest.
 *
 * @param entry a room to join or watch, or a tournament to enter or follow
 * @param invite whether to open a room for a friend
 * @param side the name of a seat, such as white
 * @param fresh whether to start a game even if there is one to resume
 * @param seat the seat to take in a new room, unless a side is named
 * @param bots by seat of a new room, a bot's level, or null for a person
 * @param opponent the player to challenge
 * @param rated whether that challenge is rated
 * @param bell whether the terminal's bell may ring
 */
public record PlayChoices(
        @Nullable ClientMessage entry,
        @Nullable String game,
        @Nullable Level bot,
        boolean invite,
        @Nullable String side,
        Map<String, String> options,
        @Nullable TimeControl clock,
        boolean fresh,
        SeatChoice seat,
        @Nullable List<@Nullable Level> bots,
        @Nullable String opponent,
        boolean rated,
        boolean bell) {

    public static final PlayChoices NONE = new PlayChoices(null, null, null, false, null, Map.of(), null, false);

    /** Makes choices that arrange no seats. */
    public PlayChoices(
            @Nullable ClientMessage entry,
            @Nullable String game,
            @Nullable Level bot,
            boolean invite,
            @Nullable String side,
            Map<String, String> options,
            @Nullable TimeControl clock,
            boolean fresh) {
        this(entry, game, bot, invite, side, options, clock, fresh, SeatChoice.ANY, null, null, false, true);
    }

    /**
     * Returns whether one of the player's rooms matches these choices, and so can be offered for resuming.
     *
     * @throws dev.parlour.protocol.BadJsonException if the game refuses the options
     */
    public boolean isMetBy(Listing room, GameInfo named, Welcome player) {
        return room.game().equals(named.id())
                && (opponent == null
                        || !opponent.strip().equalsIgnoreCase(player.player().name()))
                && hasTheTerms(room, named)
                && hasTheOpponent(room)
                && hasTheSide(room, player);
    }

    private boolean hasTheTerms(Listing room, GameInfo named) {
        JsonNode asked = GameOptionParser.read(named, options).json();
        JsonNode has = room.options().json();
        return (clock == null || clock.equals(room.clock()))
                && asked.propertyNames().stream()
                        .allMatch(name -> asked.path(name)
                                .toString()
                                .equalsIgnoreCase(has.path(name).toString()));
    }

    private boolean hasTheOpponent(Listing room) {
        if (opponent != null) {
            return (room.rated() || !rated)
                    && room.players().stream()
                            .anyMatch(player -> player != null && Opponents.isCalled(player, opponent));
        }
        List<Level> levels = room.players().stream()
                .filter(Objects::nonNull)
                .map(Participant::level)
                .filter(Objects::nonNull)
                .toList();
        boolean onlyBots = !levels.isEmpty() && levels.size() == room.players().size() - 1;
        return invite
                ? !onlyBots && !room.rated()
                : bot == null || (onlyBots && levels.stream().allMatch(bot::equals));
    }

    private boolean hasTheSide(Listing room, Welcome player) {
        Integer held = player.seats() == null ? null : player.seats().get(room.room());
        return side == null
                || seatAmong(GameUis.dialogue(room.game()).sides())
                        .filter(wanted -> wanted.random() || (held != null && held.equals(wanted.number())))
                        .isPresent();
    }

    /** Returns the seat that was asked for by number or side, or nothing if none was or the game has no such side. */
    public Optional<SeatChoice> seatAmong(List<String> sides) {
        return side != null
                ? SeatChoice.named(side, sides)
                : Optional.of(seat).filter(given -> !given.equals(SeatChoice.ANY));
    }
}
