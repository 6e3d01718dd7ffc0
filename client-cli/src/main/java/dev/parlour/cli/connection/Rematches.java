package dev.parlour.cli.connection;

import dev.parlour.protocol.ServerMessage.Room;
import org.jspecify.annotations.Nullable;

/** What {@code play} and {@code bot} both need to know about following one room to the next. */
public final class Rematches {
    private Rematches() {}

    /** Says whether a message opens the next game for someone who is in {@code current}, or in no room. */
    public static boolean opens(Room next, @Nullable Room current) {
        return current == null
                || current.room().equals(next.rematchOf())
                || next.room().equals(current.rematch());
    }

    /**
     * Says whether one's offer has been declined, or an opponent has gone. Ask only after a lull: both also show for a
     * moment while a rematch opens or a connection mends.
     */
    public static boolean hopeless(@Nullable Room room) {
        return room == null
                || !room.offers().rematch().contains(room.seat())
                || room.players().stream().anyMatch(player -> player == null || !player.connected());
    }
}
