package dev.parlour.server.room;

import dev.parlour.game.Step;
import dev.parlour.match.Match;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;

/** Runs a game's ticks at its rate, and decides which of them are shown. */
final class TickScheduler {
    /** What the updates of a ticking game may cost each receiver. Beyond it, ticks are run but not all shown. */
    static final long BYTES_PER_SECOND = 1 << 20;

    /** From this rate on, the next tick comes soon enough to show a move to the others. */
    private static final int FAST = 10;

    /** How the store is doing, as the host has last said. */
    private enum Store {
        KEEPING_UP,
        BEHIND,
        /** It has caught up, and the players have not yet been shown that. */
        BACK
    }

    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final GameEnding ending;
    private final MatchPause pause;
    private final InputBuffer inputs;
    private final TickLoad load = new TickLoad();
    private Store store = Store.KEEPING_UP;
    private boolean toldOfSlowing;
    private int rate;
    private long since;
    private long done;
    private long nextFrame;
    private long frameMillis;
    private long nextMeasurement;

    TickScheduler(
            RoomState state,
            ConnectedPeers connected,
            RoomMessages messages,
            GameEnding ending,
            MatchPause pause,
            InputBuffer inputs) {
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.ending = ending;
        this.pause = pause;
        this.inputs = inputs;
    }

    /** Follows a change of speed, or of who is there. */
    void adjust(RoomEffects out) {
        if (store == Store.BEHIND) {
            return;
        }
        boolean wasPaused = pause.isPaused();
        boolean changed = pause.update(out.now) || store == Store.BACK;
        if (changed && (wasPaused || pause.isPaused())) {
            messages.announceUpdate(null, out);
        }
        store = Store.KEEPING_UP;
        int wanted = wantedRate();
        if (wanted != rate) {
            rate = wanted;
            since = out.now;
            done = 0;
        }
    }

    /** Stops the ticks until {@link #endStall}, because the store is behind, and tells everyone once. */
    void stall(RoomEffects out) {
        boolean ticks = state.status() == RoomStatus.PLAYING && state.match().ticksPerSecond() > 0;
        if (store == Store.BEHIND || !ticks || connected.isEmpty()) {
            return;
        }
        store = Store.BEHIND;
        pause.pause();
        rate = 0;
        messages.announceNotice(
                ServerMessage.Notice.STALLED,
                "The server cannot save just now, so the game stands still. It goes on by itself.",
                out);
    }

    void endStall() {
        if (store == Store.BEHIND) {
            store = Store.BACK;
        }
    }

    /** Notes how long it took to handle a command, if it ran any ticks. */
    void recordTime(RoomEffects handled, long took) {
        if (handled.ticksRun > 0) {
            load.record(handled.ticksRun, handled.now, took);
        }
    }

    /** A stalled room asks to be woken at once, so that it goes on as soon as its host can run it. */
    long deadline() {
        if (store != Store.KEEPING_UP) {
            return 0;
        }
        return rate == 0 ? pause.deadline() : Math.max(load.restUntil(), since + ((done + 1) * 1000 + rate - 1) / rate);
    }

    /** Says whether a match ticks so fast that a move need not have an update of its own for everyone. */
    boolean showsMovesSoon() {
        return rate >= FAST && wantedRate() >= FAST && state.policy().isSteered();
    }

    /** Runs the ticks that are due. A room that is more than a second behind does not catch up on the rest. */
    void runDue(RoomEffects out) {
        if (rate == 0 || out.now < deadline() || wantedRate() == 0) {
            return;
        }
        followLoad(out);
        long elapsed = (out.now - since) * rate / 1000;
        done = Math.max(done, elapsed - (load.isSlowed() ? 1 : rate));
        while (done < elapsed
                && out.ticksRun < load.mostAtOnce()
                && state.match().ticksPerSecond() > 0) {
            tick(out);
            out.ticksRun++;
            done++;
        }
        boolean mustShow = state.match().ticksPerSecond() == 0 || !out.events.isEmpty();
        if (mustShow || out.now >= nextFrame) {
            ending.announceStep(null, out);
            nextFrame = out.now + frameMillis(out.now);
        }
    }

    /** A shared world is only ever slowed, since to abort it would lose what its players have built. */
    private void followLoad(RoomEffects out) {
        if (load.isHopeless() && state.policy().isContest()) {
            throw new IllegalStateException("The game's ticks keep taking a second or more each.");
        }
        if (load.isSlowed() && !toldOfSlowing) {
            toldOfSlowing = true;
            out.slowed = true;
            messages.announceNotice(
                    ServerMessage.Notice.SLOWED,
                    "The server cannot keep up with this game, so it runs more slowly.",
                    out);
        }
    }

    /**
     * The inputs of a game that is not a real-time one are journalled as moves before the tick, and refused ones are
     * dropped. Its replay then holds nothing that the first release cannot verify.
     */
    private void tick(RoomEffects out) {
        SystemInput.Tick tick = inputs.drain();
        if (state.rules().info().realTime() != null) {
            state.recordInput(tick, out);
            return;
        }
        for (SystemInput.SeatInput each : tick.inputs()) {
            if (state.toMove().contains(each.seat())
                    && state.match().playNew(each.seat(), each.input()) instanceof Step.Accepted<Match> step) {
                state.recordMove(each.seat(), each.input(), step, 0, out);
            }
        }
        state.recordInput(SystemInput.Tick.IDLE, out);
    }

    private int wantedRate() {
        boolean runs = state.status() == RoomStatus.PLAYING
                && (state.policy().isSteered() ? !pause.isPaused() : !connected.isEmpty());
        return runs ? state.match().ticksPerSecond() : 0;
    }

    /** Measuring costs as much as an update, so a view that was small is measured only once a second. */
    private long frameMillis(long now) {
        if (frameMillis > 0 || now >= nextMeasurement || !state.policy().isSteered()) {
            frameMillis = messages.viewSize() * 1000L / BYTES_PER_SECOND;
            nextMeasurement = now + 1000;
        }
        return frameMillis;
    }
}
