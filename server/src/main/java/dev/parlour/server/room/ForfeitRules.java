package dev.parlour.server.room;

import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Works out when a player forfeits by clock, absence or idleness, and when a room that nobody uses ends. */
final class ForfeitRules {
    static final long NEVER = Long.MAX_VALUE;

    /** The seats that are the first to forfeit, which is several if they do so at the same moment, and why. */
    record Due(List<Integer> seats, String reason) {}

    private final RoomState state;
    private final ConnectedPeers connected;
    private final MatchPause pause;
    private final Timeouts timeouts;
    private final @Nullable NoShows noShows;

    /** No turn counts as idle before this time. */
    private long idleFrom = Long.MIN_VALUE;

    ForfeitRules(RoomState state, ConnectedPeers connected, MatchPause pause, Timeouts timeouts) {
        this.state = state;
        this.connected = connected;
        this.pause = pause;
        this.timeouts = timeouts;
        TournamentGame tournament = state.opened().tournament();
        noShows = tournament == null ? null : new NoShows(state, connected, tournament);
    }

    /** Notes that the room has been loaded. A tournament's short turns must then outlast its players' way back. */
    void awaitReturns(long now) {
        if (state.policy().isBinding() && state.isLive() && state.started()) {
            idleFrom = now + timeouts.grace(state.terms().clock()).toMillis();
        }
    }

    /** Gives the time at which a player forfeits, or an unfinished room ends, if nothing happens. */
    long deadline() {
        if (state.status() == RoomStatus.WAITING && noShows != null) {
            return noShows.deadline();
        }
        if (state.status() == RoomStatus.WAITING) {
            Duration limit = state.opened().challenger() == null ? timeouts.unattended() : Timeouts.CHALLENGE;
            return state.waitingSince() + limit.toMillis();
        }
        if (!state.policy().isContest()) {
            return state.lastMoved() + timeouts.world().toMillis();
        }
        long first = NEVER;
        for (int seat = 0; seat < state.seats().size(); seat++) {
            first = Math.min(first, forfeitsAt(seat));
        }
        return first;
    }

    /** Says who forfeits at the {@link #deadline} of a game that is being played, or is binding. */
    Due due() {
        if (state.status() == RoomStatus.WAITING && noShows != null) {
            return new Due(noShows.seats(), Result.NO_SHOW);
        }
        long deadline = deadline();
        List<Integer> seats = state.seats().where(seat -> forfeitsAt(seat) == deadline);
        int first = seats.get(0);
        return new Due(seats, awayUntil(first) < lateAt(first) ? Result.ABANDONED : Result.TIMEOUT);
    }

    /** Gives how long a player may be away or idle, or null where there is no such limit. A watcher gets a person's. */
    @Nullable
    TimeLimits limits(@Nullable Integer seat) {
        Duration away = awayLimit();
        Duration idle = !state.policy().isContest() || state.terms().clock() != null ? null : idleLimit(seat);
        return away == null && idle == null ? null : new TimeLimits(seconds(away), seconds(idle));
    }

    /** Gives by seat the milliseconds until absence or idleness forfeits it, or null if that is so for no seat. */
    @Nullable
    List<@Nullable Long> forfeitIn(@Nullable Integer viewer, long now) {
        if (state.status() == RoomStatus.WAITING && noShows != null) {
            return noShows.forfeitIn(now);
        }
        if (state.status() != RoomStatus.PLAYING || !state.policy().isContest()) {
            return null;
        }
        // An idle limit would tell a secret turn, and in a running match it would change with every tick and input.
        boolean ticking = state.match().ticksPerSecond() > 0;
        boolean secret = state.match().hidesTurn();
        List<@Nullable Long> left = new ArrayList<>(state.seats().size());
        boolean any = false;
        for (int seat = 0; seat < state.seats().size(); seat++) {
            long idle = idleUntil(seat);
            boolean hidden = (secret && !Objects.equals(viewer, seat))
                    || (ticking && idle - now > Timeouts.IDLE_WARNING.toMillis());
            long at = state.seats().player(seat).isServerBot() || !canForfeit(seat)
                    ? NEVER
                    : Math.min(awayUntil(seat), hidden ? NEVER : idle);
            left.add(at == NEVER ? null : Math.max(0, at - now));
            any |= at != NEVER;
        }
        return any ? left : null;
    }

    /** Gives {@link #forfeitIn} for each seat. All get the same, which is worked out once, unless the turn is secret. */
    IntFunction<@Nullable List<@Nullable Long>> forfeitInBySeat(long now) {
        if (state.match().hidesTurn()) {
            return seat -> forfeitIn(seat, now);
        }
        List<@Nullable Long> forAll = forfeitIn(null, now);
        return seat -> forAll;
    }

    /** A seat that is out can still forfeit if faulty rules wait for it, or the room would never end. */
    private boolean canForfeit(int seat) {
        return state.isInPlay(seat)
                || (!state.hasStandIn(seat) && state.toMove().contains(seat));
    }

    private long forfeitsAt(int seat) {
        return canForfeit(seat) ? Math.min(awayUntil(seat), lateAt(seat)) : NEVER;
    }

    private long lateAt(int seat) {
        return Math.min(idleUntil(seat), flagFalls(seat));
    }

    private long awayUntil(int seat) {
        Duration limit =
                connected.at(seat) != null || state.seats().player(seat).isServerBot() ? null : awayLimit();
        return limit == null ? NEVER : connected.goneSince(seat) + limit.toMillis();
    }

    /** A clock takes the place of this limit, once the seat's first move has started it. */
    private long idleUntil(int seat) {
        Clocks clocks = state.clocks();
        if ((clocks != null && !clocks.isWaiting(seat)) || !state.toMove().contains(seat) || pause.isPaused()) {
            return NEVER;
        }
        TimeControl control = state.terms().clock();
        Duration limit = control == null ? idleLimit(seat) : firstMoveLimit(seat, control);
        return Math.max(state.seats().get(seat).turnBegan, idleFrom) + limit.toMillis();
    }

    /** Those who chose a short clock do not want to wait long, but everyone needs time to notice the start. */
    private Duration firstMoveLimit(int seat, TimeControl control) {
        Duration onClock = Duration.ofSeconds(control.initial());
        if (state.terms().correspondence()) {
            return onClock;
        }
        Duration wanted = Collections.max(List.of(onClock, Timeouts.FIRST_MOVE));
        return state.isLive() ? Collections.min(List.of(wanted, idleLimit(seat))) : idleLimit(seat);
    }

    private long flagFalls(int seat) {
        Clocks clocks = state.clocks();
        return clocks != null && state.toMove().contains(seat) ? clocks.flagFalls(seat, connected.lag(seat)) : NEVER;
    }

    /** A lone person keeps nobody waiting, but their paused real-time match is not kept for a whole day. */
    private @Nullable Duration awayLimit() {
        if (state.isLive()) {
            return timeouts.grace(state.terms().clock());
        }
        return state.policy().isSteered() ? timeouts.idle() : null;
    }

    /** In a game that ticks a program may well have nothing to say for a while, so it gets a person's time. */
    private Duration idleLimit(@Nullable Integer seat) {
        if (!state.policy().isBinding()) {
            return state.isLive() ? timeouts.idle() : timeouts.unattended();
        }
        boolean program = seat != null
                && state.seats().player(seat).isProgram()
                && !state.rules().ticks();
        Duration limit = program ? Timeouts.PROGRAM_MOVE : Timeouts.TOURNAMENT_MOVE;
        return limit.compareTo(timeouts.idle()) < 0 ? limit : timeouts.idle();
    }

    private static @Nullable Integer seconds(@Nullable Duration limit) {
        return limit == null ? null : (int) Math.min(Integer.MAX_VALUE, limit.toSeconds());
    }
}
