package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.RoomNews;
import java.util.List;

/** Everyone who is connected, to this server or to any other of its cluster. */
public interface Roll {
    /** Closes a player's connections, and tells them why. */
    void dismiss(String playerId, Refusal why);

    /** Passes news of a room to a player's connections. It does not block. */
    void tell(RoomNews news);

    /** Gives the players by name. It may wait for other servers, so it is not for an event loop. */
    List<Player> players();
}
