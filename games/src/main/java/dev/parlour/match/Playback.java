package dev.parlour.match;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Folds a replay's moves through the rules that it was played under. */
public final class Playback {
    /** The game at one moment, and the events of the move that led there. */
    public record Frame(Match match, List<Payload> events) {}

    private Playback() {}

    /**
     * Gives the opening position, the position after each move, and the last one if ticks led on from there.
     *
     * @throws BadReplayException if the rules are not at hand, or refuse the set-up or a move
     */
    public static List<Frame> frames(Replay replay, Catalog catalog) {
        List<Frame> frames = new ArrayList<>(List.of(new Frame(start(replay, catalog), List.of())));
        for (Replay.Turn turn : replay.moves()) {
            frames.add(next(ticked(frames.get(frames.size() - 1).match(), turn.ticks()), turn, frames.size()));
        }
        Match last = frames.get(frames.size() - 1).match();
        Match end = ticked(last, replay.ticks());
        if (end.ticks() > last.ticks()) {
            frames.add(new Frame(end, List.of()));
        }
        return List.copyOf(frames);
    }

    static Seed seed(Replay replay) {
        try {
            return new Seed(replay.seed());
        } catch (IllegalArgumentException e) {
            throw new BadReplayException("The seed is not 64 hexadecimal digits.");
        }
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
            if (!rules.info().dropIn() && sitters.size() != rules.seats(options)) {
                throw new BadReplayException("The game has " + rules.seats(options) + " seats, but the record fills "
                        + sitters.size() + ".");
            }
            return rules.start(options, sitters, seed(replay));
        } catch (BadJsonException e) {
            throw new BadReplayException("The options are wrong: " + e.getMessage());
        }
    }

    private static Frame next(Match match, Replay.Turn turn, int number) {
        String illegal = "Move " + number + ", by seat " + turn.seat() + ", is illegal: ";
        if (!match.toMove().contains(turn.seat())) {
            throw new BadReplayException(
                    illegal + (match.toMove().isEmpty() ? "the game was already over." : "it is out of turn."));
        }
        try {
            Step<Match> step = match.play(turn.seat(), turn.move());
            if (step instanceof Step.Accepted<Match> accepted) {
                return new Frame(
                        accepted.state(),
                        accepted.events().stream().map(Payload::ofKind).toList());
            }
            throw new BadReplayException(illegal + ((Step.Refused<Match>) step).message());
        } catch (BadJsonException e) {
            throw new BadReplayException(illegal + e.getMessage());
        }
    }

    private static Match ticked(Match match, @Nullable Long ticks) {
        Match later = ticks == null ? match : match.tickTo(ticks);
        if (ticks != null && later.ticks() != ticks) {
            throw new BadReplayException(
                    "The record counts " + ticks + " ticks where the game stands at " + later.ticks() + ".");
        }
        return later;
    }
}
