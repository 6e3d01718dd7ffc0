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
final class Referee {
    static final long NEVER = Long.MAX_VALUE;

    /** When a seat will lose if nothing happens, and why. */
    private record Forfeit(int seat, long at, String reason) {}

    private final Table table;
    private final Audience audience;
    private final Patience patience;

    Referee(Table table, Audience audience, Patience patience) {
        this.table = table;
        this.audience = audience;
        this.patience = patience;
    }

    /** Gives the time at which an unfinished room ends if nothing happens. */
    long deadline() {
        if (table.status() == RoomStatus.WAITING) {
            return table.waitingSince() + patience.unattended().toMillis();
        }
        if (table.dropIn()) {
            return table.lastMoved() + patience.world().toMillis();
        }
        long first = NEVER;
        for (int seat = 0; seat < table.size(); seat++) {
            first = Math.min(first, forfeit(seat).at());
        }
        return first;
    }

    /** Gives the end of a room whose deadline has passed. */
    Entry.Ended verdict(long now) {
        if (table.dropIn()) {
            return new Entry.Ended(now, null, Result.EXPIRED);
        }
        if (!table.started() || !table.allHaveMoved()) {
            return new Entry.Ended(now, null, Result.ABORTED);
        }
        List<Forfeit> forfeits = IntStream.range(0, table.size())
                .mapToObj(this::forfeit)
                .sorted(Comparator.comparingLong(Forfeit::at))
                .toList();
        Forfeit first = forfeits.get(0);
        if (forfeits.size() > 1 && forfeits.get(1).at() == first.at()) {
            // Nobody is more to blame than another, as when neither comes back after a restart.
            return new Entry.Ended(now, null, first.reason().equals(Result.TIMEOUT) ? Result.TIMEOUT : Result.ABORTED);
        }
        return forfeitBy(first.seat(), first.reason(), now);
    }

    /**
     * Gives the end in which this seat forfeits. Nobody wins if there are more than two seats, or if the game rules
     * that the other seat could not have won.
     */
    Entry.Ended forfeitBy(int seat, String reason, long now) {
        boolean won = table.size() == 2 && table.match().winsByForfeit(1 - seat, reason);
        return new Entry.Ended(now, won ? Integer.valueOf(1 - seat) : null, reason);
    }

    /** Gives how long a player may be away or idle, or null where there is no such limit. */
    @Nullable
    TimeLimits limits() {
        Integer away = table.isLive() ? (int) Math.min(Integer.MAX_VALUE, grace().toSeconds()) : null;
        Integer idle = table.dropIn() || table.clocks() != null
                ? null
                : (int) Math.min(Integer.MAX_VALUE, idleLimit().toSeconds());
        return away == null && idle == null ? null : new TimeLimits(away, idle);
    }

    /** Gives by seat the milliseconds until absence or idleness ends the game, or null if it will for no seat. */
    @Nullable
    List<@Nullable Long> forfeitIn(long now) {
        if (table.status() != RoomStatus.PLAYING || table.dropIn()) {
            return null;
        }
        List<@Nullable Long> left = new ArrayList<>(table.size());
        boolean any = false;
        for (int seat = 0; seat < table.size(); seat++) {
            long at = table.entrant(seat).house() ? NEVER : Math.min(awayUntil(seat), idleUntil(seat));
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
        return audience.at(seat) == null && table.isLive() ? audience.goneSince(seat) + grace().toMillis() : NEVER;
    }

    /** A clock takes the place of this limit, except for a first move that someone is waiting for. */
    private long idleUntil(int seat) {
        boolean applies = table.clocks() == null || (table.turn(seat) == 0 && table.isLive());
        return applies && table.toMove().contains(seat)
                ? table.turnBegan(seat) + idleLimit().toMillis()
                : NEVER;
    }

    private long flagFalls(int seat) {
        Clocks clocks = table.clocks();
        return clocks != null && table.toMove().contains(seat) ? clocks.flagFalls(seat, audience.lag(seat)) : NEVER;
    }

    private Duration grace() {
        return patience.grace(table.terms().clock());
    }

    private Duration idleLimit() {
        return table.isLive() ? patience.idle() : patience.unattended();
    }
}
