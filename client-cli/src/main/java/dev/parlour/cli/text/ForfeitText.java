package dev.parlour.cli.text;

import dev.parlour.protocol.GameInfo.AfterForfeit;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what resigning, leaving or running out of time does at a table, which depends on its game and who is left. */
public final class ForfeitText {
    private enum Effect {
        /** The game ends because it has two seats, or no other person is left in it. */
        LOSS,
        ENDS_FOR_ALL,
        OUT,
        STAND_IN
    }

    private ForfeitText() {}

    private static Effect effect(Room room, @Nullable AfterForfeit after, int seat) {
        int seats = room.players().size();
        boolean anotherPerson = IntStream.range(0, seats)
                .filter(other -> other != seat)
                .mapToObj(room.players()::get)
                .anyMatch(player -> player != null && player.level() == null && player.forfeited() == null);
        if (seats <= 2 || !anotherPerson) {
            return Effect.LOSS;
        }
        if (after == null) {
            return Effect.ENDS_FOR_ALL;
        }
        return after == AfterForfeit.OUT ? Effect.OUT : Effect.STAND_IN;
    }

    /** Says what will happen if the player in this seat resigns. */
    public static String resigning(Room room, @Nullable AfterForfeit after, int seat) {
        return switch (effect(room, after, seat)) {
            case LOSS -> "You lose the game.";
            case ENDS_FOR_ALL -> "The game ends for everyone, and your side is last.";
            case OUT -> "You are out, and the others play on.";
            case STAND_IN -> "A bot plays your seat to the end. You can watch, but not take it back.";
        };
    }

    /**
     * Says what has happened now that the player in this seat has left a running game.
     *
     * @param abortable whether some seat has yet to move
     */
    public static String left(Room room, @Nullable AfterForfeit after, int seat, boolean abortable) {
        return switch (effect(room, after, seat)) {
            case LOSS, ENDS_FOR_ALL ->
                abortable
                        ? "You left before everyone had moved, so the game is called off."
                        : "You left the game before its end.";
            case OUT -> "You left, and the others play on without you.";
            case STAND_IN -> "You left, and a bot plays your seat to the end.";
        };
    }

    /**
     * Says how long a seat has to come back or to move, and what happens otherwise.
     *
     * @param abortable whether some seat has yet to move, so that a game which ends has no loser
     */
    public static String countdown(Room room, @Nullable AfterForfeit after, int seat, long millis, boolean abortable) {
        Occupant player = room.players().get(seat);
        boolean mine = Objects.equals(room.seat(), seat);
        String otherwise = switch (effect(room, after, seat)) {
            case LOSS, ENDS_FOR_ALL -> abortable ? "the game is called off" : mine ? "you lose" : "forfeits";
            case OUT -> mine ? "you are out" : "is out";
            case STAND_IN -> mine ? "a bot plays for you" : "a bot takes over";
        };
        String left = RoomText.time(millis);
        String task = player == null || !player.connected() ? " to come back" : " to move";
        if (room.status() == RoomStatus.WAITING) {
            task = " to join";
        }
        return (mine ? "Move within " + left : RoomText.name(room, seat) + " has " + left + task) + ", or " + otherwise
                + ".";
    }
}
