package dev.parlour.cli.text;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.Objects;
import java.util.stream.IntStream;

/** Says what resigning, leaving or running out of time does at a table, which depends on its game and who is left. */
public final class ForfeitText {
    private enum Effect {
        /** The game ends, and between two seats or with no other person in it nobody else is cut short. */
        LOSS,
        ENDS_FOR_ALL,
        OUT,
        STAND_IN,
        /** The game's rules are not installed here. */
        UNKNOWN
    }

    private ForfeitText() {}

    private static Effect effect(Room room, int seat) {
        int seats = room.players().size();
        boolean anotherPerson = IntStream.range(0, seats)
                .filter(other -> other != seat)
                .mapToObj(room.players()::get)
                .anyMatch(player -> player != null && player.level() == null && player.forfeited() == null);
        if (seats <= 2 || !anotherPerson) {
            return Effect.LOSS;
        }
        return Catalog.installed()
                .find(room.game())
                .map(rules -> switch (rules.forfeitPolicy(seats)) {
                    case END -> Effect.ENDS_FOR_ALL;
                    case RULES -> Effect.OUT;
                    case STAND_IN -> Effect.STAND_IN;
                })
                .orElse(Effect.UNKNOWN);
    }

    /** Says what will happen if the player in this seat resigns. */
    public static String resigning(Room room, int seat) {
        return switch (effect(room, seat)) {
            case LOSS -> "You lose the game.";
            case ENDS_FOR_ALL -> "The game ends for everyone, and your side is last.";
            case OUT -> "You are out, and the others play on.";
            case STAND_IN -> "A bot plays your seat to the end. You can watch, but not take it back.";
            case UNKNOWN -> "You give up your seat for good. The others play on if the game allows it.";
        };
    }

    /**
     * Says what has happened now that the player in this seat has left a running game.
     *
     * @param abortable whether some seat has yet to move
     */
    public static String left(Room room, int seat, boolean abortable) {
        return switch (effect(room, seat)) {
            case LOSS, ENDS_FOR_ALL ->
                abortable
                        ? "You left before everyone had moved, so the game is called off."
                        : "You left the game before its end.";
            case OUT -> "You left, and the others play on without you.";
            case STAND_IN -> "You left, and a bot plays your seat to the end.";
            case UNKNOWN -> "You left, and have given up your seat.";
        };
    }

    /**
     * Says how long a seat has to come back or to move, and what happens otherwise.
     *
     * @param abortable whether some seat has yet to move, so that a game which ends has no loser
     */
    public static String countdown(Room room, int seat, long millis, boolean abortable) {
        Occupant player = room.players().get(seat);
        boolean mine = Objects.equals(room.seat(), seat);
        String otherwise = switch (effect(room, seat)) {
            case LOSS, ENDS_FOR_ALL -> abortable ? "the game is called off" : mine ? "you lose" : "forfeits";
            case OUT -> mine ? "you are out" : "is out";
            case STAND_IN -> mine ? "a bot plays for you" : "a bot takes over";
            case UNKNOWN -> mine ? "you forfeit" : "forfeits";
        };
        String left = RoomText.time(millis);
        String task = player == null || !player.connected() ? " to come back" : " to move";
        return (mine ? "Move within " + left : RoomText.name(room, seat) + " has " + left + task) + ", or " + otherwise
                + ".";
    }
}
