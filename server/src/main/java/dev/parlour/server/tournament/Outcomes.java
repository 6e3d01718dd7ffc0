package dev.parlour.server.tournament;

import dev.parlour.protocol.Result;
import dev.parlour.protocol.Tournament.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Scores games: 1 for a win, a half for a draw, and nothing for a loss or a game that was called off. */
final class Outcomes {
    private static final String WITHDRAWN = "withdrawn";
    private static final Set<String> CALLED_OFF = Set.of(Result.ABORTED, Result.EXPIRED);

    private Outcomes() {}

    /** Scores a room's result. */
    static Outcome of(@Nullable Integer winner, String reason) {
        if (reason.equals(Result.NO_SHOW)) {
            return new Outcome(winner, reason, points(winner), true);
        }
        boolean drawn = winner == null && !CALLED_OFF.contains(reason);
        return new Outcome(winner, reason, drawn ? List.of(0.5, 0.5) : points(winner), null);
    }

    /** Scores a game that is not played because one of its players, or both, have withdrawn. */
    static Outcome withdrawn(@Nullable Integer winner) {
        return new Outcome(winner, WITHDRAWN, points(winner), true);
    }

    static boolean isForfeit(Outcome outcome) {
        return Boolean.TRUE.equals(outcome.forfeit());
    }

    /** Says whether a game was called off through no fault of its players, so that it counts for neither. */
    static boolean isVoid(Outcome outcome) {
        return outcome.winner() == null && CALLED_OFF.contains(outcome.reason());
    }

    private static List<Double> points(@Nullable Integer winner) {
        return winner == null ? List.of(0.0, 0.0) : List.of(1.0 - winner, (double) winner);
    }
}
