package dev.parlour.server.tournament;

import dev.parlour.protocol.Tournament.Bye;
import dev.parlour.protocol.Tournament.Outcome;
import java.util.ArrayList;
import java.util.List;

/** What one entrant has done so far. */
final class ScoreCard {
    private static final double BYE_POINTS = 1;

    /** A game that has been decided, as this entrant had it. */
    record Line(ScoreCard opponent, int seat, Outcome outcome) {
        double points() {
            return outcome.points().get(seat);
        }
    }

    private final Entrant entrant;
    private final List<Line> lines = new ArrayList<>();
    private int byes;
    private double points;

    private ScoreCard(Entrant entrant) {
        this.entrant = entrant;
    }

    /** Gives each entrant's card, in the order of entry. */
    static List<ScoreCard> of(TournamentState state) {
        List<ScoreCard> cards = state.entrants().stream().map(ScoreCard::new).toList();
        ScoreCard[] byNumber = new ScoreCard[state.everEntered().size() + 1];
        cards.forEach(card -> byNumber[card.entrant.number()] = card);
        for (ScheduledGame game : state.games()) {
            Outcome outcome = game.outcome();
            if (outcome != null) {
                ScoreCard first = byNumber[game.entrants().get(0)];
                ScoreCard second = byNumber[game.entrants().get(1)];
                first.add(new Line(second, 0, outcome));
                second.add(new Line(first, 1, outcome));
            }
        }
        for (Bye bye : state.byes()) {
            byNumber[bye.entrant()].byes++;
            byNumber[bye.entrant()].points += BYE_POINTS;
        }
        return cards;
    }

    Entrant entrant() {
        return entrant;
    }

    /** Gives the decided games in the schedule's order, also those that were called off. */
    List<Line> lines() {
        return lines;
    }

    int byes() {
        return byes;
    }

    double points() {
        return points;
    }

    /** Counts the games in which the entrant scored just so much, without those that were called off. */
    int games(double scored) {
        return (int) lines.stream()
                .filter(line -> line.points() == scored && !Outcomes.isVoid(line.outcome()))
                .count();
    }

    private void add(Line line) {
        lines.add(line);
        points += line.points();
    }
}
