package dev.parlour.server.venue;

import dev.parlour.server.account.Roll;
import dev.parlour.server.host.LocalRooms;
import dev.parlour.server.host.Recovery;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.store.Records;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** One machine, which runs every room itself. */
public final class LocalVenue implements Venue {
    private final Fittings fittings;
    private final Rooms rooms;
    private final Matchmaker lobby;

    public LocalVenue(Fittings fittings, Supplier<? extends Executor> loops) {
        this.fittings = fittings;
        rooms = new LocalRooms(fittings.hosting(), loops);
        lobby = fittings.lobby(rooms);
    }

    @Override
    public Rooms rooms() {
        return rooms;
    }

    @Override
    public Matchmaker lobby() {
        return lobby;
    }

    @Override
    public Roll roll() {
        return fittings.attendance();
    }

    @Override
    public void begin() {
        new Recovery(
                        new Records(fittings.database())::unfinished,
                        rooms,
                        fittings.hosting().time())
                .begin();
    }

    /** Players have nowhere else to go, so they may connect and wait for the store. */
    @Override
    public Readiness readiness() {
        return fittings.database().isUp() ? Readiness.READY : Readiness.impaired(Readiness.STORE_DOWN);
    }

    @Override
    public CompletableFuture<String> lost() {
        return new CompletableFuture<>();
    }

    /** Clients stay until the store has closed, so that its last commits reach them. */
    @Override
    public void leave(Runnable hangUp) {
        fittings.hosting().journal().tidy();
    }
}
