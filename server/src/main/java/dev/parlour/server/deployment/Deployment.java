package dev.parlour.server.deployment;

import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Matchmaker;
import java.util.concurrent.CompletableFuture;

/** Where rooms and the queue run. */
public interface Deployment {
    Rooms rooms();

    Matchmaker matchmaker();

    OnlinePlayers onlinePlayers();

    /** Brings back the unfinished rooms, in the background. */
    void start();

    Readiness readiness();

    /** Completes, with the reason, if this server can never serve again and should end. */
    CompletableFuture<String> lost();

    /** Hands the rooms over, if there is anyone to take them. Before that it sends its clients elsewhere. */
    void leave(Runnable hangUp);
}
