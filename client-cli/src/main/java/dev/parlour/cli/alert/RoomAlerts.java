package dev.parlour.cli.alert;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.TimeControl;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Follows one room in which the player sits, and decides when it deserves the bell. */
final class RoomAlerts {
    /** A player whom the bots kept waiting for less than this is still looking. */
    private static final long SHORT_WAIT_MILLIS = 5_000;

    private static final long LEAST_LOW_MILLIS = 10_000;
    private static final long MOST_LOW_MILLIS = 60_000;

    private final LongSupplier clock;
    private final RoomTracker tracker;
    private final boolean takesTurns;
    private long lastTurnAt;
    private boolean warned;

    RoomAlerts(Room room, boolean takesTurns, LongSupplier clock) {
        this.clock = clock;
        this.takesTurns = takesTurns;
        tracker = new RoomTracker(clock);
        tracker.accept(room);
        lastTurnAt = clock.getAsLong();
    }

    /** Takes a message of this room, and returns whether to ring. */
    boolean accept(ServerMessage message) {
        boolean hadStarted = tracker.view() != null;
        boolean hadTurn = hasTurn();
        boolean hadResult = tracker.result() != null;
        boolean hadOffer = hasOffer();
        if (hadTurn) {
            lastTurnAt = clock.getAsLong();
        }
        tracker.accept(message);
        if (!(message instanceof Update update)) {
            return hasOffer() && !hadOffer;
        }
        if (!hadStarted) {
            // A player who comes back to a game that they have moved in knows that it has started.
            return update.turn() == 0 && update.result() == null && hasOtherPeople();
        }
        boolean news = (hasTurn() && !hadTurn) || (update.result() != null && !hadResult);
        return news && (hasOtherPeople() || (takesTurns && clock.getAsLong() - lastTurnAt >= SHORT_WAIT_MILLIS));
    }

    /** Returns true once when time runs short, and again only after the player has had plenty. */
    boolean takeLowTimeWarning() {
        boolean due = !warned && hasTurn() && isTimeBelow(1);
        warned = due || (warned && isTimeBelow(2));
        return due;
    }

    Need need() {
        if (hasTurn()) {
            return isTimeBelow(1) ? Need.HURRY : Need.MOVE;
        }
        if (hasOffer()) {
            return Need.ANSWER_OFFER;
        }
        return tracker.isOver() ? Need.SEE_RESULT : Need.NOTHING;
    }

    String game() {
        return tracker.room().game();
    }

    boolean isOver() {
        return tracker.isOver();
    }

    private boolean hasTurn() {
        return takesTurns && tracker.mayMove() && !tracker.hasStandIn();
    }

    private boolean hasOffer() {
        return tracker.isDrawOffered() || tracker.isRematchOffered() || tracker.isTakebackAsked();
    }

    private boolean hasOtherPeople() {
        return tracker.room().players().stream()
                        .filter(player -> player != null && player.level() == null)
                        .count()
                > 1;
    }

    /** Compares the player's clock, and any countdown to their forfeit, with a multiple of what counts as low. */
    private boolean isTimeBelow(int multiple) {
        int seat = Objects.requireNonNull(tracker.room().seat());
        TimeControl control = tracker.room().clock();
        return isBelow(tracker.forfeitIn(seat), multiple * LEAST_LOW_MILLIS)
                || (control != null && isBelow(tracker.clock(seat), multiple * lowMillis(control)));
    }

    private static boolean isBelow(@Nullable Long left, long mark) {
        return left != null && left <= mark;
    }

    /** An eighth of the clock, within bounds, but so that even a very short clock does not start low. */
    private static long lowMillis(TimeControl control) {
        long initial = control.initial() * 1000L;
        return Math.min(initial / 3, Math.max(LEAST_LOW_MILLIS, Math.min(MOST_LOW_MILLIS, initial / 8)));
    }
}
