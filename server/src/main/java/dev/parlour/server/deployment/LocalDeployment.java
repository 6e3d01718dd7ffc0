package dev.parlour.server.deployment;

import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.host.LocalRooms;
import dev.parlour.server.host.RoomRecovery;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.store.PublicQueries;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** One machine, which runs every room itself. */
public record LocalDeployment(DeploymentServices services, Rooms rooms, Matchmaker matchmaker) implements Deployment {
    public static LocalDeployment on(DeploymentServices services, Supplier<? extends Executor> loops) {
        Rooms rooms = new LocalRooms(services.hosting(), loops);
        return new LocalDeployment(services, rooms, services.lobby(rooms));
    }

    @Override
    public OnlinePlayers onlinePlayers() {
        return services.onlinePlayers();
    }

    @Override
    public void start() {
        PublicQueries queries = new PublicQueries(services.database());
        new RoomRecovery(queries::unfinished, rooms, services.hosting().time()).begin();
    }

    /** Players have nowhere else to go, so they may connect and wait for the store. */
    @Override
    public Readiness readiness() {
        return services.database().isUp() ? Readiness.READY : Readiness.impaired(Readiness.STORE_DOWN);
    }

    @Override
    public CompletableFuture<String> lost() {
        return new CompletableFuture<>();
    }

    /** Clients stay until the store has closed, so that its last commits reach them. */
    @Override
    public void leave(Runnable hangUp) {}
}
