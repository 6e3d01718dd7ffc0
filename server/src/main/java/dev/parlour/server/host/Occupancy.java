package dev.parlour.server.host;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the rooms in this server's memory against its capacity. Any thread may use it. */
public final class Occupancy {
    private final int most;
    private final AtomicInteger rooms = new AtomicInteger();
    private final Semaphore worlds;

    /** Allows so many rooms, and so many worlds: rooms whose game ticks, of which one may hold megabytes. */
    public Occupancy(int rooms, int worlds) {
        this.most = rooms;
        this.worlds = new Semaphore(worlds);
    }

    public int rooms() {
        return rooms.get();
    }

    /** Refuses a new room, which is already counted, if it is one too many. A stored one always loads. */
    void requireSpace() {
        if (rooms.get() > most) {
            throw new Refusal(ErrorCode.SERVER_FULL, "The server has no room for another game. Try again later.");
        }
    }

    Berth enter() {
        rooms.incrementAndGet();
        return new Berth(worlds);
    }

    void leave() {
        rooms.decrementAndGet();
    }
}
