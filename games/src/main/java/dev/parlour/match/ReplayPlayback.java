package dev.parlour.match;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a replay's steps through the rules that it was played under, holding one position at a time. Each step has a
 * frame, and in a match of a {@link dev.parlour.game.RealTimeGame} so has each tick without inputs.
 */
public final class ReplayPlayback {
    /**
     * The most ticks that are played without a watchdog, since a tiny file could claim enough ticks to run for ever.
     */
    public static final long MAX_TICKS = 10_000_000;

    /** The most frames of a real-time match that {@link #frames} holds in memory. */
    private static final int MAX_FRAMES_HELD = 500_000;

    /**
     * The game at one moment, and the events that led there.
     *
     * @param step the replay's step that led there, if it was not the start or a tick without inputs
     */
    public record Frame(Match match, List<Payload> events, Replay.@Nullable Turn step) {}

    private final Replay replay;
    private final Runnable watchdog;
    private final boolean framePerTick;
    private final long lastTick;
    private final int length;
    private Frame frame;
    private int at;
    private int stepsPlayed;

    /**
     * Starts at the opening position.
     *
     * @param watchdog runs before each move and each tick, and may throw to give the work up
     * @throws BadReplayException if the rules are not at hand, or refuse the set-up
     */
    public ReplayPlayback(Replay replay, Catalog catalog, Runnable watchdog) {
        this.replay = replay;
        this.watchdog = watchdog;
        Rules rules = catalog.find(replay.game(), replay.version())
                .orElseThrow(() -> new BadReplayException(
                        "Version " + replay.version() + " of the rules of " + replay.game() + " is not installed."));
        framePerTick = rules.isRealTime() && !rules.info().dropIn();
        Totals steps = Totals.of(replay);
        long counted = Objects.requireNonNullElse(replay.ticks(), steps.ticks());
        // A history that was cut short may lack its closing count of ticks.
        lastTick = Boolean.TRUE.equals(replay.truncated()) ? Math.max(counted, steps.ticks()) : counted;
        if (framePerTick && lastTick < steps.ticks()) {
            throw miscount(lastTick, steps.ticks());
        }
        length = framePerTick
                ? (int) Math.min(Integer.MAX_VALUE, 1L + steps.notTicks() + Math.min(lastTick, Integer.MAX_VALUE))
                : 1 + replay.moves().size() + (lastTick == steps.ticks() ? 0 : 1);
        Match first = start(replay, rules);
        frame = new Frame(first, Events.all(first.startEvents()), null);
    }

    /** The highest count of ticks that a replay's steps reach, and how many of the steps are not ticks. */
    private record Totals(long ticks, int notTicks) {
        static Totals of(Replay replay) {
            long ticks = 0;
            int notTicks = 0;
            for (Replay.Turn turn : replay.moves()) {
                ticks = Math.max(ticks, ticksBefore(turn) + (isTick(turn) ? 1 : 0));
                notTicks += isTick(turn) ? 0 : 1;
            }
            return new Totals(ticks, notTicks);
        }
    }

    /** Says whether a step is a tick with inputs. */
    public static boolean isTick(Replay.Turn turn) {
        return turn.seat() == Replay.Turn.NO_SEAT
                && turn.move().json().path("kind").asString("").equals("tick");
    }

    private static long ticksBefore(Replay.Turn turn) {
        return Objects.requireNonNullElse(turn.ticks(), 0L);
    }

    /**
     * Starts at the opening position, with no watchdog to limit the time.
     *
     * @throws BadReplayException also if it counts more than {@link #MAX_TICKS}
     */
    public ReplayPlayback(Replay replay, Catalog catalog) {
        this(replay, catalog, () -> {});
        long claimed = ticksClaimed(replay);
        if (claimed > MAX_TICKS) {
            throw new BadReplayException(String.format(
                    Locale.ROOT,
                    "The record counts %,d ticks, and at most %,d can be played through.",
                    claimed,
                    MAX_TICKS));
        }
    }

    /** Gives the highest count of ticks anywhere in a replay. */
    public static long ticksClaimed(Replay replay) {
        return Math.max(Totals.of(replay).ticks(), Objects.requireNonNullElse(replay.ticks(), 0L));
    }

    /**
     * Gives every frame at once.
     *
     * @throws BadReplayException if the rules are not at hand, or refuse the set-up or a move
     */
    public static List<Frame> frames(Replay replay, Catalog catalog) {
        ReplayPlayback playback = new ReplayPlayback(replay, catalog);
        if (playback.framePerTick && playback.length > MAX_FRAMES_HELD) {
            throw new BadReplayException(String.format(
                    Locale.ROOT, "The match is too long to show, with more than %,d frames.", MAX_FRAMES_HELD));
        }
        return IntStream.range(0, playback.length())
                .mapToObj(playback::advanceTo)
                .toList();
    }

    /** Says whether every tick has a frame. If not, frame N follows step N, and one more follows any later ticks. */
    public boolean hasFramePerTick() {
        return framePerTick;
    }

    /** Gives the number of the current frame. */
    public int position() {
        return at;
    }

    /** Counts the frames, with that of the opening position. */
    public int length() {
        return length;
    }

    /**
     * Advances to a frame, which may not be earlier than the current one.
     *
     * @throws BadReplayException if the rules refuse a move on the way
     */
    public Frame advanceTo(int number) {
        Objects.checkFromToIndex(at, number, length - 1);
        for (; at < number; at++) {
            watchdog.run();
            frame = nextFrame();
        }
        if (at == length - 1 && stepsPlayed < replay.moves().size()) {
            throw new BadReplayException("Step " + (stepsPlayed + 1) + " is out of order, or after the last tick.");
        }
        return frame;
    }

    private Frame nextFrame() {
        Match match = frame.match();
        Replay.Turn turn = stepsPlayed < replay.moves().size() ? replay.moves().get(stepsPlayed) : null;
        if (framePerTick) {
            long due = turn == null ? lastTick : ticksBefore(turn);
            if (match.ticks() < due && match.ticksPerSecond() > 0) {
                return frame(match.apply(SystemInput.Tick.IDLE), null);
            }
            if (match.ticks() != due) {
                throw miscount(due, match.ticks());
            }
        }
        if (turn == null) {
            return new Frame(ticked(match, lastTick), List.of(), null);
        }
        Match before = ticked(match, turn.ticks());
        int number = stepsPlayed + 1;
        Frame next = frame(
                turn.seat() == Replay.Turn.NO_SEAT ? apply(before, turn.move(), number) : play(before, turn, number),
                turn);
        stepsPlayed = number;
        return next;
    }

    private static Frame frame(Step.Accepted<Match> step, Replay.@Nullable Turn turn) {
        return new Frame(step.state(), Events.all(step.events()), turn);
    }

    static Seed seed(Replay replay) {
        try {
            return new Seed(replay.seed());
        } catch (IllegalArgumentException e) {
            throw new BadReplayException("The seed is not 64 hexadecimal digits.");
        }
    }

    private static Match start(Replay replay, Rules rules) {
        try {
            Payload options = rules.options(replay.options());
            List<Sitter> sitters = rules.info().dropIn()
                    ? List.of()
                    : replay.players().stream()
                            .filter(Objects::nonNull)
                            .map(player -> new Sitter(player.name(), player.bot()))
                            .toList();
            if (!rules.info().dropIn()) {
                checkSeats(rules.minSeats(options), rules.seats(options), sitters.size(), replay);
            }
            return rules.start(options, sitters, seed(replay));
        } catch (BadJsonException e) {
            throw new BadReplayException("The options are wrong: " + e.getMessage());
        }
    }

    private static void checkSeats(int fewest, int most, int filled, Replay replay) {
        if (filled < fewest || filled > most) {
            throw new BadReplayException("The game has " + (fewest == most ? "" : fewest + " to ") + most
                    + " seats, but the record fills " + filled + ".");
        }
        if (filled < replay.players().size()) {
            throw new BadReplayException("The record has an empty seat, which only a shared world can have.");
        }
    }

    private static Step.Accepted<Match> play(Match match, Replay.Turn turn, int number) {
        String illegal = "Move " + number + ", by seat " + turn.seat() + ", is illegal: ";
        if (!match.toMove().contains(turn.seat())) {
            throw new BadReplayException(
                    illegal + (match.toMove().isEmpty() ? "the game was already over." : "it is out of turn."));
        }
        try {
            Step<Match> step = match.play(turn.seat(), turn.move());
            if (step instanceof Step.Accepted<Match> accepted) {
                return accepted;
            }
            throw new BadReplayException(illegal + ((Step.Refused<Match>) step).message());
        } catch (BadJsonException e) {
            throw new BadReplayException(illegal + e.getMessage());
        }
    }

    private static Step.Accepted<Match> apply(Match match, Payload systemInput, int number) {
        try {
            SystemInput input = systemInput.asOneOf(SystemInput.class);
            if (!match.takes(input)) {
                throw new BadReplayException("Step " + number + " (" + systemInput.kind() + ") cannot happen there.");
            }
            return match.apply(input);
        } catch (BadJsonException e) {
            throw new BadReplayException("Step " + number + " is illegal: " + e.getMessage());
        }
    }

    private Match ticked(Match match, @Nullable Long ticks) {
        Match later = match;
        while (ticks != null && later.ticks() < ticks && later.ticksPerSecond() > 0) {
            watchdog.run();
            later = later.tickTo(later.ticks() + 1);
        }
        if (ticks != null && later.ticks() != ticks) {
            throw miscount(ticks, later.ticks());
        }
        return later;
    }

    private static BadReplayException miscount(long counted, long reached) {
        return new BadReplayException(
                "The record counts " + counted + " ticks where the game stands at " + reached + ".");
    }
}
