package dev.parlour.server.room;

import dev.parlour.game.Status;
import dev.parlour.protocol.RoomStatus;
import java.util.List;

/**
 * Runs a game's ticks while anyone is there, and decides which of them are shown. No tick is shown before a checkpoint
 * whose limit covers it, so a room that comes back from the store is never behind what anyone saw.
 */
final class TickScheduler {

    /** What the updates of a ticking game may cost each receiver. Beyond it, ticks are run but not all shown. */
    static final long BYTES_PER_SECOND = 1 << 20;

    private static final int SECONDS_PER_CHECKPOINT = 5;

    private final RoomState state;
    private final ConnectedPeers connected;
    private final RoomMessages messages;
    private final PlayerActions actions;

    private int rate;
    private long since;
    private long done;
    private long nextFrame;

    TickScheduler(RoomState state, ConnectedPeers connected, RoomMessages messages, PlayerActions actions) {
        this.state = state;
        this.connected = connected;
        this.messages = messages;
        this.actions = actions;
    }

    /** Follows a change of speed, or of whether anyone is there. */
    void adjust(long now) {
        boolean live =
                state.status() == RoomStatus.PLAYING && state.match().ticksPerSecond() > 0 && !connected.isEmpty();
        int wanted = live ? state.match().ticksPerSecond() : 0;
        if (wanted != rate) {
            rate = wanted;
            since = now;
            done = 0;
        }
    }

    long deadline() {
        return rate == 0 ? ForfeitRules.NEVER : since + ((done + 1) * 1000 + rate - 1) / rate;
    }

    /** Runs the ticks that are due. A room that has fallen more than a second behind does not catch up. */
    void run(long now, RoomEffects out) {
        if (state.status() == RoomStatus.PLAYING && now >= deadline()) {
            long elapsed = (now - since) * rate / 1000;
            state.tick(Math.min(elapsed - done, rate));
            done = elapsed;
            if (state.match().ticks() > state.tickLimit()) {
                state.allowTicks((long) SECONDS_PER_CHECKPOINT * rate);
                out.checkpointDue = true;
            }
            boolean last = state.match().ticksPerSecond() == 0;
            if (state.match().status() instanceof Status.ToMove && (last || now >= nextFrame)) {
                messages.announceUpdate(List.of(), now, null, out);
                nextFrame = now + messages.viewSize() * 1000L / BYTES_PER_SECOND;
            }
        }
    }

    /** Ends a game that its own ticks have brought to an end, here or on the way back from the store. */
    void endIfOver(long now, RoomEffects out) {
        if (state.status() == RoomStatus.PLAYING && state.match().status() instanceof Status.Over over) {
            actions.end(new JournalEntry.Ended(now, over.winner(), over.reason()), null, out);
        }
    }
}
