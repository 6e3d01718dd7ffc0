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

/** Plays a replay's moves through the rules that it was played under, holding one position at a time. */
public final class ReplayPlayback {
    /**
     * The most ticks that are played without a watchdog, since a tiny file could claim enough ticks to run for ever.
     */
    public static final long MAX_TICKS = 10_000_000;

    /** The game at one moment, and the events of the move that led there. */
    public record Frame(Match match, List<Payload> events) {}

    private final Replay replay;
    private final Runnable watchdog;
    private final int length;
    private Frame frame;
    private int at;

    /**
     * Starts at the opening position.
     *
     * @param watchdog runs before each move and each tick, and may throw to give the work up
     * @throws BadReplayException if the rules are not at hand, or refuse the set-up
     */
    public ReplayPlayback(Replay replay, Catalog catalog, Runnable watchdog) {
        this.replay = replay;
        this.watchdog = watchdog;
        long lastMoved = lastMoved(replay);
        boolean ranOn = Objects.requireNonNullElse(replay.ticks(), lastMoved) != lastMoved;
        length = 1 + replay.moves().size() + (ranOn ? 1 : 0);
        Match first = start(replay, catalog);
        frame = new Frame(first, Events.all(first.startEvents()));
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
        return Math.max(lastMoved(replay), Objects.requireNonNullElse(replay.ticks(), 0L));
    }

    /**
     * Gives every frame at once.
     *
     * @throws BadReplayException if the rules are not at hand, or refuse the set-up or a move
     */
    public static List<Frame> frames(Replay replay, Catalog catalog) {
        ReplayPlayback playback = new ReplayPlayback(replay, catalog);
        return IntStream.range(0, playback.length())
                .mapToObj(playback::advanceTo)
                .toList();
    }

    /** Counts the frames: the opening position, the one after each move, and the last if ticks led on from there. */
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
            if (at < replay.moves().size()) {
                Replay.Turn turn = replay.moves().get(at);
                frame = next(ticked(frame.match(), turn.ticks()), turn, at + 1);
            } else {
                frame = new Frame(ticked(frame.match(), replay.ticks()), List.of());
            }
        }
        return frame;
    }

    static Seed seed(Replay replay) {
        try {
            return new Seed(replay.seed());
        } catch (IllegalArgumentException e) {
            throw new BadReplayException("The seed is not 64 hexadecimal digits.");
        }
    }

    private static long lastMoved(Replay replay) {
        return replay.moves().stream()
                .mapToLong(turn -> Objects.requireNonNullElse(turn.ticks(), 0L))
                .max()
                .orElse(0);
    }

    private static Match start(Replay replay, Catalog catalog) {
        Rules rules = catalog.find(replay.game(), replay.version())
                .orElseThrow(() -> new BadReplayException(
                        "Version " + replay.version() + " of the rules of " + replay.game() + " is not installed."));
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

    private static Frame next(Match match, Replay.Turn turn, int number) {
        if (turn.seat() == Replay.Turn.NO_SEAT) {
            return next(match, turn.move(), number);
        }
        String illegal = "Move " + number + ", by seat " + turn.seat() + ", is illegal: ";
        if (!match.toMove().contains(turn.seat())) {
            throw new BadReplayException(
                    illegal + (match.toMove().isEmpty() ? "the game was already over." : "it is out of turn."));
        }
        try {
            Step<Match> step = match.play(turn.seat(), turn.move());
            if (step instanceof Step.Accepted<Match> accepted) {
                return new Frame(accepted.state(), Events.all(accepted.events()));
            }
            throw new BadReplayException(illegal + ((Step.Refused<Match>) step).message());
        } catch (BadJsonException e) {
            throw new BadReplayException(illegal + e.getMessage());
        }
    }

    private static Frame next(Match match, Payload systemInput, int number) {
        try {
            SystemInput input = systemInput.asOneOf(SystemInput.class);
            if (!match.takes(input)) {
                throw new BadReplayException("Step " + number + " (" + systemInput.kind() + ") cannot happen there.");
            }
            Step.Accepted<Match> step = match.apply(input);
            return new Frame(step.state(), Events.all(step.events()));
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
            throw new BadReplayException(
                    "The record counts " + ticks + " ticks where the game stands at " + later.ticks() + ".");
        }
        return later;
    }
}
