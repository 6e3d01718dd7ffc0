package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.ReplayPlayback;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.TimeControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Plays a replay through to make pages of frames in order, each within limits on time, steps and bytes. */
final class ReplayPager {
    private static final int MAX_FRAMES = 500;
    private static final int MAX_BYTES = 1 << 20;
    private static final long MAX_STEPS = 1_000_000;
    private static final long MAX_MILLIS = 5_000;
    private static final Viewer OMNISCIENT_VIEWER = new Viewer(null, true);

    record Page(
            int from,
            int total,
            List<Frame> frames,
            @Nullable Boolean truncated) {}

    record Frame(
            Payload view,
            List<Payload> events,
            List<Integer> toMove,
            @Nullable Integer seat,
            @Nullable List<Long> clocks,
            @Nullable Long tick,
            @Nullable Integer ticksPerSecond) {}

    /** The limits on work were reached. */
    static final class TooLongException extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final Replay replay;
    private final ReplayPlayback playback;
    private final List<Long> clocks;
    private final LongSupplier millis;
    private int movesTimed;
    private long deadline;

    ReplayPager(Replay replay, Catalog catalog, LongSupplier millis) {
        this.replay = replay;
        this.millis = millis;
        playback = new ReplayPlayback(replay, catalog, () -> giveUpIf(millis.getAsLong() > deadline));
        TimeControl clock = replay.clock();
        clocks = new ArrayList<>(
                clock == null ? List.of() : Collections.nCopies(replay.players().size(), clock.initial() * 1000L));
    }

    /** Says whether this is a real-time match of which frames are left, so that a further page is likely to be wanted. */
    boolean isWorthKeeping() {
        return playback.hasFramePerTick() && playback.position() < playback.length() - 1;
    }

    /** Gives the earliest frame at which a page can still start. */
    int position() {
        return playback.position();
    }

    /**
     * Returns the frames that start at {@code from}, as many as the limits allow.
     *
     * @throws TooLongException if they allow none
     */
    Page page(int from) {
        deadline = millis.getAsLong() + MAX_MILLIS;
        List<Frame> frames = new ArrayList<>();
        int end = Math.min(playback.length(), from + MAX_FRAMES);
        long bytes = 0;
        try {
            for (int number = from; number < end && bytes < MAX_BYTES; number++) {
                Frame frame = frame(number);
                frames.add(frame);
                bytes += Codec.write(frame).getBytes(UTF_8).length;
            }
        } catch (TooLongException e) {
            if (frames.isEmpty()) {
                throw e;
            }
        }
        return new Page(from, playback.length(), frames, replay.truncated());
    }

    private Frame frame(int number) {
        giveUpIf(stepsBefore(number) > MAX_STEPS);
        ReplayPlayback.Frame played = playback.advanceTo(number);
        Replay.Turn turn = played.step();
        boolean timed = playback.hasFramePerTick();
        List<Integer> toMove = played.match().toMove();
        boolean last = number == playback.length() - 1;
        return new Frame(
                played.match().view(OMNISCIENT_VIEWER),
                played.events(),
                last ? List.of() : toMove,
                turn == null || turn.seat() == Replay.Turn.NO_SEAT ? null : turn.seat(),
                clocks.isEmpty() ? null : clocksAfter(number, last ? flagged(toMove) : List.of()),
                timed ? played.match().ticks() : null,
                timed ? played.match().ticksPerSecond() : null);
    }

    /** Counts the moves and ticks that lead to a frame, without playing them. */
    private long stepsBefore(int number) {
        if (number == 0 || playback.hasFramePerTick()) {
            return number;
        }
        Long ticks =
                number <= replay.moves().size() ? replay.moves().get(number - 1).ticks() : replay.ticks();
        return number + requireNonNullElse(ticks, 0L);
    }

    private List<Integer> flagged(List<Integer> toMove) {
        Result result = replay.result();
        return result.reason().equals(Result.TIMEOUT)
                ? toMove.stream().filter(seat -> !seat.equals(result.winner())).toList()
                : List.of();
    }

    private List<Long> clocksAfter(int moves, List<Integer> flagged) {
        for (; movesTimed < Math.min(moves, replay.moves().size()); movesTimed++) {
            Replay.Turn turn = replay.moves().get(movesTimed);
            if (turn.left() != null) {
                clocks.set(turn.seat(), turn.left());
            }
        }
        flagged.forEach(seat -> clocks.set(seat, 0L));
        return List.copyOf(clocks);
    }

    private static void giveUpIf(boolean exceeded) {
        if (exceeded) {
            throw new TooLongException();
        }
    }
}
