package dev.parlour.server.lobby;

import dev.parlour.protocol.QueueList;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.SeatedPlayer;
import java.util.concurrent.CompletableFuture;

/** The queue, and the rematches that are decided with it. Any thread may call it, and nothing blocks. */
public interface Matchmaker {
    /** Queues a player, in place of any ticket that they had. */
    void queue(SeatedPlayer player, Peer peer, GameRequest request);

    /** Drops the player's ticket, if this peer holds it. Once the future completes it will not be paired. */
    CompletableFuture<Void> unqueue(String playerId, Peer peer);

    /** Forgets a peer that is gone. */
    void forget(String playerId, Peer peer);

    /** Counts who waits on what terms. On a cluster the answer may be a moment old. */
    QueueList waiting();

    /** Opens a rematch, unless the queue has found one of its players another game since the last one ended. */
    void rematch(RoomEffects.Rematch rematch);
}
