package dev.parlour.server.tournament;

import dev.parlour.protocol.Tournament.Format;
import java.util.List;

/**
 * What decides between equal points. In a round robin a forfeit counts like any game. In a Swiss, after FIDE's rules, a
 * round that the entrant did not play counts as a game against someone with their own points, and the rounds that an
 * opponent missed by withdrawing count as that opponent's draws.
 */
final class TieBreaks {
    private static final double DRAW = 0.5;

    private TieBreaks() {}

    static List<String> names(Format format) {
        return List.of(format == Format.SWISS ? "Buchholz" : "Direct encounter", "Sonneborn-Berger", "Wins");
    }

    /**
     * Gives the values, in the order of {@link #names}.
     *
     * @param rounds how many have been paired
     */
    static List<Double> of(Format format, ScoreCard card, int rounds) {
        return format == Format.SWISS ? swiss(card, rounds) : roundRobin(card);
    }

    private static List<Double> roundRobin(ScoreCard card) {
        double direct = 0;
        double sonnebornBerger = 0;
        for (ScoreCard.Line line : card.lines()) {
            direct += line.opponent().points() == card.points() ? line.points() : 0;
            sonnebornBerger += line.points() * line.opponent().points();
        }
        return List.of(direct, sonnebornBerger, (double) card.games(1));
    }

    private static List<Double> swiss(ScoreCard card, int rounds) {
        double buchholz = card.byes() * card.points();
        double sonnebornBerger = buchholz;
        for (ScoreCard.Line line : card.lines()) {
            boolean played = !Outcomes.isForfeit(line.outcome()) && !Outcomes.isVoid(line.outcome());
            double opponent = played ? withMissedRounds(line.opponent(), rounds) : card.points();
            buchholz += opponent;
            sonnebornBerger += line.points() * opponent;
        }
        return List.of(buchholz, sonnebornBerger, (double) card.games(1));
    }

    private static double withMissedRounds(ScoreCard card, int rounds) {
        int missed = card.entrant().withdrawn() ? rounds - card.lines().size() - card.byes() : 0;
        return card.points() + DRAW * missed;
    }
}
