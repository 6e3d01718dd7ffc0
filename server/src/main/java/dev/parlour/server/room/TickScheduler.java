package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;

/** Runs a game's ticks at its rate, and decides which of them are shown. */
final class TickScheduler {
    /** What the updates of a ticking game may cost each receiver. Beyond it, ticks are run but not all shown. */
    static final long BYTES_PER_SECOND = 1 << 20;

    /** From this rate on, the next tick comes soon enough to show a move to the others. */
    private static final int FAST = 10;

    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final GameEnding ending;
    private final MatchPause pause;
    private final InputBuffer inputs;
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
        boolean wasPaused = pause.isPaused();
        if (pause.update(out.now) && (wasPaused || pause.isPaused())) {
            messages.announceUpdate(null, out);
        }
        int wanted = wantedRate();
        if (wanted != rate) {
            rate = wanted;
            since = out.now;
            done = 0;
        }
    }

    /** Stops the ticks because the store is behind, and says whether they were running. */
    boolean stall() {
        boolean ran = rate > 0;
        pause.pause();
        rate = 0;
        return ran;
    }

    long deadline() {
        return rate == 0 ? pause.deadline() : since + ((done + 1) * 1000 + rate - 1) / rate;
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
        long elapsed = (out.now - since) * rate / 1000;
        for (long left = Math.min(elapsed - done, rate);
                left > 0 && state.match().ticksPerSecond() > 0;
                left--) {
            state.recordInput(inputs.drain(), out);
        }
        done = elapsed;
        boolean mustShow = state.match().ticksPerSecond() == 0 || !out.events.isEmpty();
        if (mustShow || out.now >= nextFrame) {
            ending.announceStep(null, out);
            nextFrame = out.now + frameMillis(out.now);
        }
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
