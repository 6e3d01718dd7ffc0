package dev.parlour.cli.table;

import dev.parlour.cli.dialogue.Scene;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import org.jspecify.annotations.Nullable;

/** What the server has said of a room. A rematch carries on in the same sitting. */
final class Sitting {

    private Room room;
    private @Nullable Update update;
    private long heardAt;
    private long clocksAt;

    Sitting(Room room) {
        this.room = room;
    }

    void hear(Room next) {
        update = next.room().equals(room.room()) ? update : null;
        room = next;
    }

    void hear(Update next, long now) {
        update = next;
        heardAt = now;
        clocksAt = now;
    }

    Room room() {
        return room;
    }

    /** Gives the game, once it has started. */
    @Nullable
    Scene scene() {
        return update == null ? null : new Scene(room, update);
    }

    boolean isSeated() {
        return room.seat() != null;
    }

    boolean isOver() {
        return room.status() == RoomStatus.OVER || (update != null && update.result() != null);
    }

    boolean isInPlay() {
        return isSeated() && update != null && !isOver();
    }

    /** Says whether the game has begun and its first update is still on the way. */
    boolean isArriving() {
        return update == null && room.status() == RoomStatus.PLAYING;
    }

    /** Lets the clocks run up to now. Left uncalled, as while the connection is lost, they stand. */
    void runClocks(long now) {
        clocksAt = now;
    }

    /** Gives a seat's milliseconds, if there are clocks. */
    @Nullable
    Long clock(int seat) {
        if (update == null || update.clocks() == null) {
            return null;
        }
        return update.clocks().get(seat) - (update.toMove().contains(seat) ? clocksAt - heardAt : 0);
    }
}
