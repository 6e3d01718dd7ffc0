package dev.parlour.cli.room;

import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;

/**
 * All that a client knows of a game: the last {@code room} and the last {@code update}.
 *
 * @param past whether the update stands for an earlier position, which is only looked at
 */
public record RoomView(Room room, Update update, boolean past) {
    public RoomView(Room room, Update update) {
        this(room, update, false);
    }

    /** Returns whether this is the player's own seat. */
    public boolean isMine(int seat) {
        return room.seat() != null && room.seat() == seat;
    }

    /** Returns whether the player may move. */
    public boolean mayMove() {
        return isPlaying() && update.toMove().stream().anyMatch(this::isMine);
    }

    /** Returns whether the game advances by itself, so that its players do not take turns. */
    public boolean ticks() {
        return update.tick() != null;
    }

    /** Names a seat as the subject of a sentence, which for one's own is "You". */
    public String name(int seat) {
        Occupant occupant = room.players().get(seat);
        if (isMine(seat)) {
            return "You";
        }
        return occupant == null ? "Seat " + seat : occupant.name();
    }

    /** Says whether the viewer has a seat in a game that is not over, and is not looking back. */
    public boolean isPlaying() {
        return room.seat() != null && update.result() == null && !past;
    }

    /** Returns the seat from which the game is shown: the viewer's own, or the first for a watcher. */
    public int nearSeat() {
        return room.seat() == null ? 0 : room.seat();
    }

    /** Reads the game's view as its own record. */
    public <V> V view(Class<V> type) {
        return update.view().as(type);
    }
}
