package dev.parlour.server.room;

import dev.parlour.game.Status;
import dev.parlour.protocol.RoomStatus;
import java.util.List;

/**
 * Runs a game's ticks while anyone is there, and decides which of them are shown. No tick is shown before a checkpoint
 * whose limit covers it, so a room that comes back from the store is never behind what anyone saw.
 */
final class Pace {

    /** What the updates of a ticking game may cost each receiver. Beyond it, ticks are run but not all shown. */
    static final long BYTES_PER_SECOND = 1 << 20;

    private static final int SECONDS_PER_CHECKPOINT = 5;

    private final Table table;
    private final Audience audience;
    private final Herald herald;
    private final Play play;

    private int rate;
    private long since;
    private long done;
    private long nextFrame;

    Pace(Table table, Audience audience, Herald herald, Play play) {
        this.table = table;
        this.audience = audience;
        this.herald = herald;
        this.play = play;
    }

    /** Follows a change of speed, or of whether anyone is there. */
    void adjust(long now) {
        boolean live =
                table.status() == RoomStatus.PLAYING && table.match().ticksPerSecond() > 0 && !audience.isEmpty();
        int wanted = live ? table.match().ticksPerSecond() : 0;
        if (wanted != rate) {
            rate = wanted;
            since = now;
            done = 0;
        }
    }

    long deadline() {
        return rate == 0 ? Referee.NEVER : since + ((done + 1) * 1000 + rate - 1) / rate;
    }

    /** Runs the ticks that are due. A room that has fallen more than a second behind does not catch up. */
    void run(long now, Reaction out) {
        if (table.status() == RoomStatus.PLAYING && now >= deadline()) {
            long elapsed = (now - since) * rate / 1000;
            table.tick(Math.min(elapsed - done, rate));
            done = elapsed;
            if (table.match().ticks() > table.tickLimit()) {
                table.allowTicks((long) SECONDS_PER_CHECKPOINT * rate);
                out.checkpointDue = true;
            }
            boolean last = table.match().ticksPerSecond() == 0;
            if (table.match().status() instanceof Status.ToMove && (last || now >= nextFrame)) {
                herald.announceUpdate(List.of(), now, null, out);
                nextFrame = now + herald.viewSize() * 1000L / BYTES_PER_SECOND;
            }
        }
    }

    /** Ends a game that its own ticks have brought to an end, here or on the way back from the store. */
    void conclude(long now, Reaction out) {
        if (table.status() == RoomStatus.PLAYING && table.match().status() instanceof Status.Over over) {
            play.end(new Entry.Ended(now, over.winner(), over.reason()), null, out);
        }
    }
}
