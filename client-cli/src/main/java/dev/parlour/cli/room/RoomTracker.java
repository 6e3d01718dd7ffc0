package dev.parlour.cli.room;

import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the server has said of a room, and the times that run on from it. A rematch carries on in the same sitting. */
public final class RoomTracker {

    private static final int CORRESPONDENCE_SECONDS = 3600;

    private final LongSupplier clock;
    private Room room;
    private @Nullable Update update;
    private long updatedAt;
    private @Nullable List<@Nullable Long> forfeitIn;
    private long forfeitFrom;
    private @Nullable Long offlineSince;
    private boolean declined;

    public RoomTracker(Room room, LongSupplier clock) {
        this.room = room;
        this.clock = clock;
        countDown(room.forfeitIn());
    }

    /** Says whether players may come and go as they like in a game with this clock. */
    public static boolean isCorrespondence(@Nullable TimeControl clock) {
        return clock != null && clock.initial() >= CORRESPONDENCE_SECONDS;
    }

    public void accept(Room next) {
        if (!next.room().equals(room.room())) {
            update = null;
            declined = false;
        }
        room = next;
        offlineSince = null;
        countDown(next.forfeitIn());
    }

    public void accept(Update next) {
        if (update != null && (update.turn() != next.turn() || (update.result() == null && next.result() != null))) {
            declined = false;
        }
        update = next;
        updatedAt = clock.getAsLong();
        countDown(next.forfeitIn());
    }

    private void countDown(@Nullable List<@Nullable Long> millis) {
        forfeitIn = millis;
        forfeitFrom = clock.getAsLong();
    }

    public void goOffline() {
        offlineSince = Objects.requireNonNullElse(offlineSince, clock.getAsLong());
    }

    /** Notes whether the player's last offer has been turned down. That holds until they move or offer again. */
    public void setDeclined(boolean turnedDown) {
        declined = turnedDown;
    }

    public boolean isDeclined() {
        return declined;
    }

    public Room room() {
        return room;
    }

    /** Gives the game, once it has started. */
    public @Nullable RoomView view() {
        return update == null ? null : new RoomView(room, update);
    }

    public boolean isSeated() {
        return room.seat() != null;
    }

    public boolean isOver() {
        return room.status() == RoomStatus.OVER || (update != null && update.result() != null);
    }

    /** Says whether the player has a seat in a game that is running or has yet to begin. */
    public boolean isUnfinished() {
        return isSeated() && !isOver();
    }

    public boolean isInPlay() {
        return isUnfinished() && update != null;
    }

    public boolean mayMove() {
        return update != null && new RoomView(room, update).mayMove();
    }

    public boolean isAbortable() {
        return update != null && Boolean.TRUE.equals(update.abortable());
    }

    /** Says whether the game has begun and its first update is still on the way. */
    public boolean isArriving() {
        return update == null && room.status() == RoomStatus.PLAYING;
    }

    /** Says whether the player is among these seats. */
    public boolean isAmong(List<Integer> seats) {
        return room.seat() != null && seats.contains(room.seat());
    }

    public boolean isAway(int seat) {
        Occupant player = room.players().get(seat);
        return player == null || !player.connected();
    }

    /** Says whether a rematch could come about now. */
    public boolean allowsRematch() {
        return isOver()
                && isSeated()
                && update != null
                && (isCorrespondence(room.clock()) || seats().noneMatch(this::isAway));
    }

    public IntStream seats() {
        return IntStream.range(0, room.players().size());
    }

    /** Gives a seat's milliseconds, if there are clocks. They run on without a connection, as the server's do. */
    public @Nullable Long clock(int seat) {
        if (update == null || update.clocks() == null) {
            return null;
        }
        return update.clocks().get(seat) - (update.toMove().contains(seat) ? clock.getAsLong() - updatedAt : 0);
    }

    /** Gives the milliseconds until a seat's absence or idleness ends the game, if it will. */
    public @Nullable Long forfeitIn(int seat) {
        Long millis = forfeitIn == null || isOver() ? null : forfeitIn.get(seat);
        return millis == null ? null : millis - (clock.getAsLong() - forfeitFrom);
    }

    /** Gives the milliseconds that a player who has lost the connection has to come back, if there is a limit. */
    public @Nullable Long returnWithin() {
        TimeLimits limits = room.limits();
        if (offlineSince == null || !isInPlay() || limits == null || limits.away() == null) {
            return null;
        }
        return limits.away() * 1000L - (clock.getAsLong() - offlineSince);
    }
}
