package dev.parlour.cli.room;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A client's state of one room: the latest {@code room} and {@code update}, and the clocks that run on from them. It
 * moves on to the room's rematch. The full-screen client, the plain client and the bot all use it.
 */
public final class RoomTracker {
    private static final int CORRESPONDENCE_SECONDS = 3600;

    /** What a message has changed. {@code ENTERED} is the first room, or its rematch. */
    public enum Change {
        NONE,
        ENTERED,
        ROOM,
        UPDATE
    }

    private final LongSupplier clock;
    private @Nullable Room room;
    private @Nullable Update update;
    private long updatedAt;
    private @Nullable List<@Nullable Long> forfeitIn;
    private long forfeitFrom;
    private @Nullable Long offlineSince;
    private boolean declined;
    private boolean stalled;
    private String requestedRematch = "";

    public RoomTracker(LongSupplier clock) {
        this.clock = clock;
    }

    /** Reads the monotonic clock that the commands use outside tests. */
    public static long systemMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    /** Returns whether players may come and go as they like in a game with this clock. */
    public static boolean isCorrespondence(@Nullable TimeControl clock) {
        return clock != null && clock.initial() >= CORRESPONDENCE_SECONDS;
    }

    /** Takes a {@code room}, an {@code update} or news of a stall, of this room or its rematch, and ignores the rest. */
    public Change accept(ServerMessage message) {
        if (message instanceof Room next) {
            return acceptRoom(next);
        }
        if (message instanceof ServerMessage.Notice notice && room != null && code().equals(notice.room())) {
            stalled |= notice.code().equals(ServerMessage.Notice.STALLED);
        }
        if (!(message instanceof Update next) || room == null || !next.room().equals(code())) {
            return Change.NONE;
        }
        if (update != null && (update.turn() != next.turn() || (update.result() == null && next.result() != null))) {
            declined = false;
        }
        update = next;
        stalled = false;
        updatedAt = clock.getAsLong();
        countDown(next.forfeitIn());
        return Change.UPDATE;
    }

    private Change acceptRoom(Room next) {
        boolean entered =
                room == null || code().equals(next.rematchOf()) || next.room().equals(room.rematch());
        if (entered) {
            update = null;
            declined = false;
        } else if (!next.room().equals(code())) {
            return Change.NONE;
        }
        room = next;
        offlineSince = null;
        countDown(next.forfeitIn());
        return entered ? Change.ENTERED : Change.ROOM;
    }

    /**
     * Returns the request that enters this room's rematch, once for each rematch. The server moves only the players who
     * are present when it opens, so anyone else has to ask.
     */
    public Optional<ClientMessage.ToRoom> takeRematchRequest() {
        String next = room().rematch();
        if (next == null || next.equals(requestedRematch)) {
            return Optional.empty();
        }
        requestedRematch = next;
        return Optional.of(isSeated() ? new ClientMessage.Join(next) : new ClientMessage.Watch(next));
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

    public boolean hasRoom() {
        return room != null;
    }

    public Room room() {
        return Objects.requireNonNull(room);
    }

    public String code() {
        return room().room();
    }

    /** Returns the game, or null until it has started. */
    public @Nullable RoomView view() {
        return update == null ? null : new RoomView(room(), update);
    }

    /** Returns the game's result. A finished room has none until its update arrives, or if it never started. */
    public @Nullable Result result() {
        return update == null ? null : update.result();
    }

    public boolean isSeated() {
        return room != null && room.seat() != null;
    }

    public boolean isTournamentGame() {
        return room != null && room.tournament() != null;
    }

    public boolean isOver() {
        return result() != null || (room != null && room.status() == RoomStatus.OVER);
    }

    /** Returns whether the room has ended before its game began, so that no update will come. */
    public boolean isCalledOff() {
        return room != null && room.status() == RoomStatus.OVER && room.reserved() != null;
    }

    /** Returns whether the player has a seat in a game that is running or has yet to begin, and is not out. */
    public boolean isUnfinished() {
        return isSeated() && !isOver() && !isOut();
    }

    /** Returns whether the player has forfeited a game that goes on without them. */
    public boolean isOut() {
        return !isOver() && !hasStandIn() && own().map(Occupant::forfeited).isPresent();
    }

    /** Returns whether a bot plays the player's seat until they take it back. */
    public boolean hasStandIn() {
        return !isOver() && own().map(Occupant::standIn).orElse(false);
    }

    private Optional<Occupant> own() {
        return Optional.ofNullable(room)
                .map(Room::seat)
                .map(seat -> room().players().get(seat));
    }

    public boolean isInPlay() {
        return isUnfinished() && update != null;
    }

    public boolean mayMove() {
        return update != null && new RoomView(room(), update).mayMove();
    }

    public boolean isAbortable() {
        return update != null && Boolean.TRUE.equals(update.abortable());
    }

    /** Returns whether the game has begun and its first update is still on the way. */
    public boolean isArriving() {
        return update == null && room().status() == RoomStatus.PLAYING;
    }

    /** Returns whether the player is among the seats that have made an offer. */
    public boolean isAmong(List<Integer> seats) {
        return isSeated() && seats.contains(room().seat());
    }

    /** Returns whether somebody else's offer of a draw awaits the player's answer. */
    public boolean isDrawOffered() {
        return isInPlay() && !hasStandIn() && awaitsAnswer(room().offers().draw());
    }

    /** Returns the seat that has asked for a takeback and those that have agreed, if any. */
    public List<Integer> takebackSeats() {
        return Objects.requireNonNullElse(room().offers().takeback(), List.of());
    }

    /** Returns whether somebody else's request for a takeback awaits the player's answer. */
    public boolean isTakebackAsked() {
        return isInPlay() && !hasStandIn() && awaitsAnswer(takebackSeats());
    }

    /** Returns whether the player may ask for a takeback. */
    public boolean isUndoable() {
        return update != null && Boolean.TRUE.equals(update.undoable());
    }

    /** Returns whether somebody else's offer of a rematch awaits the player's answer. */
    public boolean isRematchOffered() {
        return allowsRematch() && awaitsAnswer(room().offers().rematch());
    }

    private boolean awaitsAnswer(List<Integer> offers) {
        return !offers.isEmpty() && !isAmong(offers);
    }

    public boolean hasOfferedRematch() {
        return isSeated() && isAmong(room().offers().rematch());
    }

    /** Returns whether the player's offer of a rematch stays open after they quit, as it does by correspondence. */
    public boolean hasStandingRematchOffer() {
        return hasOfferedRematch() && isCorrespondence(room().clock());
    }

    /**
     * Returns whether the player's offer of a rematch is gone, or all who have yet to agree have left. Ask only after the server has
     * been quiet for a while: both are briefly true while a rematch opens or somebody reconnects.
     */
    public boolean isRematchUnlikely() {
        List<Integer> agreed = room().offers().rematch();
        return !hasOfferedRematch()
                || (seats().anyMatch(this::isAway) && seats().allMatch(seat -> agreed.contains(seat) || isAway(seat)));
    }

    public boolean isAway(int seat) {
        Occupant player = room().players().get(seat);
        return player == null || !player.connected();
    }

    /** Returns whether a rematch could come about now. A table of more than two may play one without those who left. */
    public boolean allowsRematch() {
        return isOver()
                && isSeated()
                && !isTournamentGame()
                && update != null
                && (isCorrespondence(room().clock()) || room().players().size() > 2 || seats().noneMatch(this::isAway));
    }

    public IntStream seats() {
        return IntStream.range(0, room().players().size());
    }

    /** Returns a seat's milliseconds, if there are clocks. They run on without a connection, as the server's do. */
    public @Nullable Long clock(int seat) {
        if (update == null || update.clocks() == null) {
            return null;
        }
        boolean runs = update.toMove().contains(seat) && !isClockWaiting(seat);
        return update.clocks().get(seat) - (runs ? clock.getAsLong() - updatedAt : 0);
    }

    /** Returns whether a seat's clock stands until its first move. */
    public boolean isClockWaiting(int seat) {
        return update != null
                && update.clocksWaiting() != null
                && update.clocksWaiting().contains(seat);
    }

    /** Returns the milliseconds until the first of the game's own timers runs out, if one is running. */
    public @Nullable Long timerIn() {
        if (update == null || update.timerIn() == null || isOver()) {
            return null;
        }
        return Math.max(0, update.timerIn() - (clock.getAsLong() - updatedAt));
    }

    /** Returns whether the game stands still because the server cannot save. */
    public boolean isStalled() {
        return stalled && !isOver();
    }

    /** Returns whether a real-time match waits for its players, or counts down to going on. */
    public boolean isPaused() {
        return update != null && Boolean.TRUE.equals(update.paused()) && !isOver();
    }

    /** Returns the milliseconds until a paused match goes on, once its players are back. */
    public @Nullable Long resumesIn() {
        if (update == null || update.resumesIn() == null || isOver()) {
            return null;
        }
        return Math.max(0, update.resumesIn() - (clock.getAsLong() - updatedAt));
    }

    /** Returns the milliseconds until a seat's absence or idleness ends the game, if it will. */
    public @Nullable Long forfeitIn(int seat) {
        Long millis = forfeitIn == null || isOver() ? null : forfeitIn.get(seat);
        return millis == null ? null : millis - (clock.getAsLong() - forfeitFrom);
    }

    /** Returns the milliseconds that a player who has lost the connection has to come back, if there is a limit. */
    public @Nullable Long returnWithin() {
        TimeLimits limits = room().limits();
        if (offlineSince == null || !isInPlay() || limits == null || limits.away() == null) {
            return null;
        }
        return limits.away() * 1000L - (clock.getAsLong() - offlineSince);
    }
}
