package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomChangeNotification;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Everyone who is connected, to this server or to any other of its cluster. */
public interface OnlinePlayers {
    /** Closes a player's connections, and tells them why. */
    void dismiss(String playerId, Refusal why);

    /**
     * Closes the connections that use these tokens of a player's, which the store no longer has. The future completes
     * once every server has done so, or has been given a few seconds to.
     */
    CompletableFuture<Void> logOut(String playerId, List<String> tokenHashes);

    /** Tells a player's connections the player's new name. */
    void rename(Player player);

    /** Passes a room's activity on to a player's connections. It does not block. */
    void tell(RoomChangeNotification activity);

    /** Returns the players sorted by name. It may wait for other servers, so do not call it on an event loop. */
    List<Player> players();
}
