package dev.parlour.server.room;

import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.TimeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ends games that their rules do not end: by clock, absence, idleness or resignation. */
final class ForfeitRules {
    static final long NEVER = Long.MAX_VALUE;

    /** When a seat will lose if nothing happens, and why. */
    private record Forfeit(int seat, long at, String reason) {}

    private final RoomState state;
    private final ConnectedPeers connected;
    private final Timeouts timeouts;

    ForfeitRules(RoomState state, ConnectedPeers connected, Timeouts timeouts) {
        this.state = state;
        this.connected = connected;
        this.timeouts = timeouts;
    }

    /** Gives the time at which an unfinished room ends if nothing happens. */
    long deadline() {
        if (state.status() == RoomStatus.WAITING) {
            return state.waitingSince() + timeouts.unattended().toMillis();
        }
        if (state.isSharedWorld()) {
            return state.lastMoved() + timeouts.world().toMillis();
        }
        long first = NEVER;
        for (int seat = 0; seat < state.size(); seat++) {
            first = Math.min(first, forfeit(seat).at());
        }
        return first;
    }

    /** Gives the end of a room whose deadline has passed. */
    JournalEntry.Ended timedOut(long now) {
        if (state.isSharedWorld()) {
            return new JournalEntry.Ended(now, null, Result.EXPIRED);
        }
        if (!state.started() || !state.allHaveMoved()) {
            return new JournalEntry.Ended(now, null, Result.ABORTED);
        }
        List<Forfeit> forfeits = IntStream.range(0, state.size())
                .mapToObj(this::forfeit)
                .sorted(Comparator.comparingLong(Forfeit::at))
                .toList();
        Forfeit first = forfeits.get(0);
        if (forfeits.size() > 1 && forfeits.get(1).at() == first.at()) {
            // Nobody is more to blame than another, as when neither comes back after a restart.
            return new JournalEntry.Ended(
                    now, null, first.reason().equals(Result.TIMEOUT) ? Result.TIMEOUT : Result.ABORTED);
        }
        return forfeitBy(first.seat(), first.reason(), now);
    }

    /**
     * Gives the end in which this seat forfeits. Nobody wins if there are more than two seats, or if the game rules
     * that the other seat could not have won.
     */
    JournalEntry.Ended forfeitBy(int seat, String reason, long now) {
        boolean won = state.size() == 2 && state.match().winsByForfeit(1 - seat, reason);
        return new JournalEntry.Ended(now, won ? Integer.valueOf(1 - seat) : null, reason);
    }

    /** Gives how long a player may be away or idle, or null where there is no such limit. */
    @Nullable
    TimeLimits limits() {
        Integer away = state.isLive() ? (int) Math.min(Integer.MAX_VALUE, grace().toSeconds()) : null;
        Integer idle = state.isSharedWorld() || state.clocks() != null
                ? null
                : (int) Math.min(Integer.MAX_VALUE, idleLimit().toSeconds());
        return away == null && idle == null ? null : new TimeLimits(away, idle);
    }

    /** Gives by seat the milliseconds until absence or idleness ends the game, or null if it will for no seat. */
    @Nullable
    List<@Nullable Long> forfeitIn(long now) {
        if (state.status() != RoomStatus.PLAYING || state.isSharedWorld()) {
            return null;
        }
        List<@Nullable Long> left = new ArrayList<>(state.size());
        boolean any = false;
        for (int seat = 0; seat < state.size(); seat++) {
            long at = state.playerAt(seat).isServerBot() ? NEVER : Math.min(awayUntil(seat), idleUntil(seat));
            left.add(at == NEVER ? null : Math.max(0, at - now));
            any |= at != NEVER;
        }
        return any ? left : null;
    }

    private Forfeit forfeit(int seat) {
        long late = Math.min(idleUntil(seat), flagFalls(seat));
        long gone = awayUntil(seat);
        return gone < late ? new Forfeit(seat, gone, Result.ABANDONED) : new Forfeit(seat, late, Result.TIMEOUT);
    }

    private long awayUntil(int seat) {
        return connected.at(seat) == null && state.isLive() ? connected.goneSince(seat) + grace().toMillis() : NEVER;
    }

    /** A clock takes the place of this limit, except for a first move that someone is waiting for. */
    private long idleUntil(int seat) {
        boolean applies = state.clocks() == null || (state.turn(seat) == 0 && state.isLive());
        return applies && state.toMove().contains(seat)
                ? state.turnBegan(seat) + idleLimit().toMillis()
                : NEVER;
    }

    private long flagFalls(int seat) {
        Clocks clocks = state.clocks();
        return clocks != null && state.toMove().contains(seat) ? clocks.flagFalls(seat, connected.lag(seat)) : NEVER;
    }

    private Duration grace() {
        return timeouts.grace(state.terms().clock());
    }

    private Duration idleLimit() {
        return state.isLive() ? timeouts.idle() : timeouts.unattended();
    }
}
