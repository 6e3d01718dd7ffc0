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
public final class LocalDeployment implements Deployment {
    private final DeploymentServices services;
    private final Rooms rooms;
    private final Matchmaker lobby;

    public LocalDeployment(DeploymentServices services, Supplier<? extends Executor> loops) {
        this.services = services;
        rooms = new LocalRooms(services.hosting(), loops);
        lobby = services.lobby(rooms);
    }

    @Override
    public Rooms rooms() {
        return rooms;
    }

    @Override
    public Matchmaker matchmaker() {
        return lobby;
    }

    @Override
    public OnlinePlayers onlinePlayers() {
        return services.onlinePlayers();
    }

    @Override
    public void start() {
        new RoomRecovery(
                        new PublicQueries(services.database())::unfinished,
                        rooms,
                        services.hosting().time())
                .begin();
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
    public void leave(Runnable hangUp) {
        services.hosting().journal().prepareToStop();
    }
}
