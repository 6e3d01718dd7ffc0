package dev.parlour.server.deployment;

import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Matchmaker;
import java.util.concurrent.CompletableFuture;

/** How the server runs its rooms and its queue: on this machine alone, or as a node of a cluster. */
public interface Deployment {
    Rooms rooms();

    Matchmaker matchmaker();

    OnlinePlayers onlinePlayers();

    /** Brings back the unfinished rooms, in the background. */
    void start();

    Readiness readiness();

    /** Completes, with the reason, if this server can never serve again and should end. */
    CompletableFuture<String> lost();

    /**
     * Prepares to stop. A node runs {@code hangUp} to disconnect its clients, and then hands its rooms to the others.
     */
    void leave(Runnable hangUp);
}
