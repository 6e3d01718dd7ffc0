package dev.parlour.server.host;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LimitOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The memory budget of worlds, which are the shared worlds that tick and the matches that tell their size.
 * An address may use a quarter of it and a player an
 * eighth, though the first world of either may be of any size. Any thread may use it.
 */
final class WorldMemoryBudget {
    private static final int ADDRESS_SHARES = 4;
    private static final int PLAYER_SHARES = 8;

    /** A world that is stored may go this far past every limit, so that new ones cannot keep its owner out. */
    private static final double RETURN_FACTOR = 1.5;

    /** What a room holds besides its game's state: its seats, its terms and a digest of each seat's last move. */
    private static final long ROOM_BYTES = 8 << 10;

    /** Even a tiny world costs time to tick and to show, so none counts as less than this. */
    private static final long SMALL_WORLD = 128 << 10;

    private static final long UNKNOWN_WORLD = 2 << 20;

    /** The bytes that one world counts as, and who is charged for them. */
    record Claim(Requester holder, long bytes) {}

    private final long budget;
    private final long least;
    private final long unknown;
    private final boolean shared;
    private final Map<Address, Long> byAddress = new HashMap<>();
    private final Map<String, Long> byPlayer = new HashMap<>();
    private long total;

    /** Makes the budget. With {@code lifted} there are no shares. */
    WorldMemoryBudget(LimitOptions options, boolean lifted) {
        budget = options.worldBytes();
        OptionalInt worlds = options.worlds();
        least = worlds.isPresent() ? budget / worlds.getAsInt() : SMALL_WORLD;
        unknown = worlds.isPresent() ? least : UNKNOWN_WORLD;
        shared = !lifted;
    }

    /** Gives the bytes that a world counts as, from the size of its state if its game tells that. */
    long charge(OptionalLong footprint) {
        return footprint.isPresent() ? Math.max(least, footprint.getAsLong() + ROOM_BYTES) : unknown;
    }

    /** Counts a new world, or one that has grown from its {@code former} claim, or else refuses it. */
    synchronized void admit(@Nullable Claim former, Claim claim) {
        remove(former);
        Refusal refusal = refusalFor(claim, 1);
        add(refusal == null ? claim : former);
        if (refusal != null) {
            throw refusal;
        }
    }

    /** Counts a world that comes back from the store, or else refuses it. An address's only small world always fits. */
    synchronized void admitStored(Claim claim, OptionalLong footprint) {
        boolean small = footprint.orElse(UNKNOWN_WORLD) <= SMALL_WORLD;
        Refusal refusal =
                small && !byAddress.containsKey(claim.holder().address()) ? null : refusalFor(claim, RETURN_FACTOR);
        if (refusal != null) {
            throw refusal;
        }
        add(claim);
    }

    /** Changes a claim whatever the limits say, for memory that is already in use or is given back. */
    synchronized void replace(Claim former, @Nullable Claim claim) {
        remove(former);
        add(claim);
    }

    /** Says whether over half of the budget, or of one of this holder's shares, is in use. */
    synchronized boolean isScarceFor(Requester holder) {
        return total > budget / 2
                || (hasShares(holder)
                        && (usedBy(holder.address()) > budget / ADDRESS_SHARES / 2
                                || usedBy(holder.playerId()) > budget / PLAYER_SHARES / 2));
    }

    private @Nullable Refusal refusalFor(Claim claim, double factor) {
        Requester holder = claim.holder();
        double limit = (double) budget * factor;
        if (hasShares(holder) && exceeds(usedBy(holder.playerId()), claim, limit / PLAYER_SHARES)) {
            return full("Your worlds take all the memory that one player may use. Leave one of them first.");
        }
        if (hasShares(holder) && exceeds(usedBy(holder.address()), claim, limit / ADDRESS_SHARES)) {
            return full("The worlds of your address take all the memory that it may use. Try again when one is left.");
        }
        return exceeds(total, claim, limit)
                ? full("The server has no room for a world of this size. Try again in a few minutes.")
                : null;
    }

    private static boolean exceeds(long used, Claim claim, double limit) {
        return used > 0 && (double) (used + claim.bytes()) > limit;
    }

    private static Refusal full(String advice) {
        return new Refusal(ErrorCode.SERVER_FULL, advice);
    }

    private boolean hasShares(Requester holder) {
        return shared && !holder.address().equals(Address.SERVER);
    }

    private long usedBy(Address address) {
        return byAddress.getOrDefault(address, 0L);
    }

    private long usedBy(String playerId) {
        return byPlayer.getOrDefault(playerId, 0L);
    }

    private void add(@Nullable Claim claim) {
        if (claim != null) {
            count(claim.holder(), claim.bytes());
        }
    }

    private void remove(@Nullable Claim claim) {
        if (claim != null) {
            count(claim.holder(), -claim.bytes());
        }
    }

    private void count(Requester holder, long bytes) {
        total += bytes;
        byAddress.merge(holder.address(), bytes, Long::sum);
        byAddress.remove(holder.address(), 0L);
        byPlayer.merge(holder.playerId(), bytes, Long::sum);
        byPlayer.remove(holder.playerId(), 0L);
    }
}
