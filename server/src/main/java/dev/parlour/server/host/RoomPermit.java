package dev.parlour.server.host;

import dev.parlour.server.address.Address;
import dev.parlour.server.host.WorldMemoryBudget.Claim;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.MemoryLimit;
import dev.parlour.server.room.Room;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one room takes of the server's capacity: a place among its address's rooms, its memory if it is a world, and its
 * ticks if it is a real-time match.
 */
final class RoomPermit implements MemoryLimit {

    /** From this size on, even showing a world after a small move takes too long for an event loop. */
    private static final long LARGE_WORLD = 256 << 10;

    private final RoomCapacity capacity;
    private final WorldMemoryBudget memory;
    private final TickBudget ticks;
    private TickBudget.@Nullable Claim tickClaim;
    private @Nullable Address opener;
    private @Nullable Claim claim;

    RoomPermit(RoomCapacity capacity, WorldMemoryBudget memory, TickBudget ticks) {
        this.capacity = capacity;
        this.memory = memory;
        this.ticks = ticks;
    }

    static boolean isLarge(Room room) {
        return room.footprint().orElse(0) >= LARGE_WORLD;
    }

    /** Counts a new room against the first of its players who has space for it, or else refuses it. */
    synchronized void admitNew(Room room, List<Requester> players) {
        chargeOneOf(players, player -> {
            capacity.open(player.address());
            opener = player.address();
            try {
                if (room.isRealTimeMatch()) {
                    TickBudget.Claim wanted = new TickBudget.Claim(player.address(), room.updatesPerSecond());
                    ticks.admit(wanted);
                    tickClaim = wanted;
                }
                if (takesWorldMemory(room)) {
                    Claim wanted = new Claim(player, memory.charge(room.footprint()));
                    memory.admit(null, wanted);
                    claim = wanted;
                }
            } catch (Refusal refusal) {
                changeTicks(null);
                forgetOpener();
                throw refusal;
            }
        });
        room.limitMemory(this);
    }

    /**
     * Counts a loaded world against the first who asked for it and has space for it,
     * or else refuses it. A match's ticks always fit.
     */
    synchronized void admitStored(Room room, List<Requester> requesters) {
        if (room.isRealTimeMatch() && tickClaim == null) {
            Requester first = requesters.isEmpty() ? Requester.SERVER : requesters.get(0);
            changeTicks(new TickBudget.Claim(first.address(), room.updatesPerSecond()));
        }
        if (takesWorldMemory(room) && claim == null) {
            chargeOneOf(requesters, requester -> {
                Claim wanted = new Claim(requester, memory.charge(room.footprint()));
                memory.admitStored(wanted, room.footprint());
                claim = wanted;
            });
        }
        room.limitMemory(this);
    }

    /** Whoever makes a world grow is charged for all of it from then on. */
    @Override
    public synchronized void reserve(Caller mover, long bytes) {
        long charge = memory.charge(OptionalLong.of(bytes));
        if (claim != null && charge > claim.bytes()) {
            Claim wanted = new Claim(Requester.of(mover), charge);
            memory.admit(claim, wanted);
            claim = wanted;
        }
    }

    /** Follows a world that has shrunk, or that has grown by its own ticks, and a match whose speed has changed. */
    synchronized void measure(Room room) {
        if (tickClaim != null && !room.isWaiting()) {
            changeTicks(new TickBudget.Claim(tickClaim.holder(), room.updatesPerSecond()));
        }
        if (claim != null) {
            change(claim, new Claim(claim.holder(), memory.charge(room.footprint())));
        }
    }

    /** Charges a room that the server loaded for itself to the first client who uses it. */
    synchronized void usedBy(RoomJob job) {
        if (tickClaim != null && tickClaim.holder().equals(Address.SERVER)) {
            changeTicks(new TickBudget.Claim(job.requester().address(), tickClaim.updates()));
        }
        if (claim != null && claim.holder().address().equals(Address.SERVER)) {
            change(claim, new Claim(job.requester(), claim.bytes()));
        }
    }

    /** Says whether this world should leave memory as soon as it is empty, and not wait for someone to come back. */
    synchronized boolean shouldUnloadAtOnce() {
        return claim != null && (claim.holder().equals(Requester.SERVER) || memory.isScarceFor(claim.holder()));
    }

    /** Gives back a world's memory. */
    synchronized void releaseMemory() {
        if (claim != null) {
            memory.replace(claim, null);
            claim = null;
        }
    }

    /** Gives back everything, for a room that has closed. */
    synchronized void close() {
        releaseMemory();
        changeTicks(null);
        forgetOpener();
        capacity.leave();
    }

    /** The state of a match is taken to be as small as that of any game, unless its game tells its size. */
    private static boolean takesWorldMemory(Room room) {
        return room.isRealTimeMatch()
                ? room.rules().hasFootprint()
                : room.rules().ticks();
    }

    private void changeTicks(TickBudget.@Nullable Claim next) {
        if (!Objects.equals(next, tickClaim)) {
            ticks.replace(tickClaim, next);
            tickClaim = next;
        }
    }

    private void change(Claim former, Claim next) {
        if (!next.equals(former)) {
            memory.replace(former, next);
            claim = next;
        }
    }

    private void forgetOpener() {
        if (opener != null) {
            capacity.close(opener);
            opener = null;
        }
    }

    private static void chargeOneOf(List<Requester> requesters, Consumer<Requester> charge) {
        Refusal refused = null;
        for (Requester requester : requesters.isEmpty() ? List.of(Requester.SERVER) : requesters) {
            try {
                charge.accept(requester);
                return;
            } catch (Refusal refusal) {
                refused = refusal;
            }
        }
        throw Objects.requireNonNull(refused);
    }
}
