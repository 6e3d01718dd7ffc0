package dev.parlour.match;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import java.util.ArrayList;
import java.util.List;

/** Folds a replay's moves through the rules that it was played under. */
public final class Playback {
    /** The game at one moment, and the events of the move that led there. */
    public record Frame(Match match, List<Payload> events) {}

    private Playback() {}

    /**
     * Gives the opening position, and then the position after each move.
     *
     * @throws BadReplayException if the rules are not at hand, or refuse the set-up or a move
     */
    public static List<Frame> frames(Replay replay, Catalog catalog) {
        List<Frame> frames = new ArrayList<>(List.of(new Frame(start(replay, catalog), List.of())));
        for (Replay.Turn turn : replay.moves()) {
            frames.add(next(frames.get(frames.size() - 1).match(), turn, frames.size()));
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
        List<Sitter> sitters = replay.players().stream()
                .map(player -> new Sitter(player.name(), player.bot()))
                .toList();
        try {
            Payload options = rules.options(replay.options());
            if (sitters.size() != rules.seats(options)) {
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
}
