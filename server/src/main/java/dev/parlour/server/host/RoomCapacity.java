package dev.parlour.server.host;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.limit.Quota;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LimitOptions;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the rooms in this server's memory against its capacity, in all and by address. Any thread may use it. */
public final class RoomCapacity {
    private final int most;
    private final AtomicInteger rooms = new AtomicInteger();
    private final Quota opened;
    private final WorldMemoryBudget worlds;
    private final TickBudget matches;

    /** Makes the counts. With {@code lifted} there is no cap for an address or a player. */
    public RoomCapacity(LimitOptions options, boolean lifted) {
        most = options.rooms;
        opened = new Quota(Integer.MAX_VALUE, lifted ? Integer.MAX_VALUE : options.addressRooms());
        worlds = new WorldMemoryBudget(options, lifted);
        matches = new TickBudget(options.tickBudget, lifted);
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

    /** Counts a new room against the address that opens it, or refuses it. The server's own have no such cap. */
    void open(Address address) {
        if (!address.equals(Address.SERVER) && !opened.tryAcquire(address)) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED, "Your address has too many open rooms. Finish or leave one of them first.");
        }
    }

    void close(Address opener) {
        if (!opener.equals(Address.SERVER)) {
            opened.release(opener);
        }
    }

    RoomPermit enter() {
        rooms.incrementAndGet();
        return new RoomPermit(this, worlds, matches);
    }

    void leave() {
        rooms.decrementAndGet();
    }
}
