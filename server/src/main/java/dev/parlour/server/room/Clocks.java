package dev.parlour.server.room;

import dev.parlour.protocol.TimeControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The time that each seat has left. Several clocks may run at once, and each stands until its seat's first move.
 *
 * <p>Lag is forgiven once a turn, up to the measured round trip. A client can fake a slow link, so there are three
 * bounds: a cap for each turn, a reserve for the whole game, and never more than the turn took.
 */
final class Clocks {
    private static final long MOST_LAG_PER_TURN = 700;
    private static final long LEAST_RESERVE = 3_000;
    private static final long MOST_RESERVE = 30_000;

    /** A takeback leaves its asker this long at least, if they had it, so that there is time to move. */
    private static final long LEAST_AFTER_TAKEBACK = 1_000;

    /** One seat's clock as a position began. */
    record Saved(long left, long used, boolean started) {}

    private final TimeControl control;
    private final long[] left;
    private final long[] used;
    private final long[] reserve;
    private final boolean[] started;
    private List<Integer> running = List.of();
    private long since;

    Clocks(TimeControl control, int seats) {
        long initial = control.initial() * 1000L;
        this.control = control;
        left = new long[seats];
        used = new long[seats];
        reserve = new long[seats];
        started = new boolean[seats];
        Arrays.fill(left, initial);
        Arrays.fill(reserve, Math.min(MOST_RESERVE, Math.max(LEAST_RESERVE, initial / 10)));
    }

    /** Charges the running seats up to now, and runs these from now on. */
    void run(List<Integer> seats, long now) {
        for (int seat : running) {
            used[seat] += left[seat] - left(seat, now);
            left[seat] = left(seat, now);
        }
        running = seats;
        since = now;
    }

    /** Works out what a move does to its seat's clock. A move within a turn is only charged. */
    JournalEntry.Charge charge(int seat, long now, long lag, long turnTook, boolean endsTurn) {
        if (!endsTurn) {
            return new JournalEntry.Charge(left(seat, now), 0);
        }
        long forgiven = started[seat] ? Math.min(allowance(seat, lag), Math.max(0, turnTook)) : 0;
        if (control.perMove() != null) {
            return new JournalEntry.Charge(control.perMove() * 1000L, 0);
        }
        return new JournalEntry.Charge(Math.max(0, left(seat, now) + forgiven) + control.increment() * 1000L, forgiven);
    }

    void shift(long by) {
        since += by;
    }

    void apply(int seat, JournalEntry.Charge charge) {
        started[seat] = true;
        left[seat] = charge.left();
        used[seat] -= charge.forgiven();
        reserve[seat] -= charge.forgiven();
    }

    /** Gives the clocks as they stood when they were last {@link #run}. */
    List<Saved> save() {
        return IntStream.range(0, left.length)
                .mapToObj(seat -> new Saved(left[seat], used[seat], started[seat]))
                .toList();
    }

    /** Stops the clocks and sets them back. The asker still pays for the time used since, or it would never run out. */
    void rewind(List<Saved> saved, int asker, long now) {
        run(List.of(), now);
        for (int seat = 0; seat < left.length; seat++) {
            Saved then = saved.get(seat);
            if (seat != asker) {
                used[seat] = then.used();
            }
            long rest = then.left() - (used[seat] - then.used());
            left[seat] = Math.max(rest, Math.min(then.left(), LEAST_AFTER_TAKEBACK));
            started[seat] = then.started();
        }
    }

    /** Gives the time at which a running seat's flag falls, which waits for a move that may be on its way. */
    long flagFalls(int seat, long lag) {
        return started[seat] ? since + left[seat] + allowance(seat, lag) : ForfeitRules.NEVER;
    }

    boolean isWaiting(int seat) {
        return !started[seat];
    }

    /** Gives the seats that have yet to move, or null once all have. */
    @Nullable
    List<Integer> waiting() {
        List<Integer> seats = IntStream.range(0, started.length)
                .filter(this::isWaiting)
                .boxed()
                .toList();
        return seats.isEmpty() ? null : seats;
    }

    List<Long> read(long now) {
        List<Long> shown = new ArrayList<>(left.length);
        for (int seat = 0; seat < left.length; seat++) {
            shown.add(Math.max(0, left(seat, now)));
        }
        return shown;
    }

    private long allowance(int seat, long lag) {
        return Math.min(Math.min(lag, MOST_LAG_PER_TURN), reserve[seat]);
    }

    private long left(int seat, long now) {
        return started[seat] && running.contains(seat) ? left[seat] - Math.max(0, now - since) : left[seat];
    }
}
