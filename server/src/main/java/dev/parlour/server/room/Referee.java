package dev.parlour.server.room;

import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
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
        if (!table.started() || IntStream.range(0, table.size()).anyMatch(seat -> table.turn(seat) == 0)) {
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
        Entry.Ended loss = loss(first.seat(), first.reason(), now);
        boolean drawn = loss.reason().equals(Result.TIMEOUT)
                && loss.winner() != null
                && !table.match().couldWin(loss.winner());
        return drawn ? new Entry.Ended(now, null, Result.TIMEOUT) : loss;
    }

    /** Gives the end in which this seat loses. Among more than two, that makes nobody the winner. */
    Entry.Ended loss(int seat, String reason, long now) {
        @Nullable Integer winner = table.size() == 2 ? Integer.valueOf(1 - seat) : null;
        return new Entry.Ended(now, winner, reason);
    }

    private Forfeit forfeit(int seat) {
        long late = table.toMove().contains(seat) ? late(seat) : NEVER;
        long gone = audience.at(seat) == null && mustStay()
                ? audience.goneSince(seat) + patience.grace().toMillis()
                : NEVER;
        return gone < late ? new Forfeit(seat, gone, Result.ABANDONED) : new Forfeit(seat, late, Result.TIMEOUT);
    }

    private long late(int seat) {
        long idle = table.turnBegan(seat) + (mustStay() ? patience.idle() : patience.unattended()).toMillis();
        Clocks clocks = table.clocks();
        if (clocks == null) {
            return idle;
        }
        long flag = clocks.flagFalls(seat, audience.lag(seat));
        return table.turn(seat) == 0 && mustStay() ? Math.min(flag, idle) : flag;
    }

    /** Only in a live game between people is anyone kept waiting. */
    private boolean mustStay() {
        return !table.hasHouseBot() && !table.terms().correspondence();
    }
}
