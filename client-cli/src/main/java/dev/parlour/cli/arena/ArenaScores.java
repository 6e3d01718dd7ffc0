package dev.parlour.cli.arena;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Adds up the results of each entrant, in total and for each pairing. */
final class ArenaScores {
    private final List<String> names;
    private final List<Tally> overall;
    private final Map<List<Integer>, List<Tally>> pairings = new LinkedHashMap<>();

    ArenaScores(List<String> names, List<List<Integer>> pairings) {
        this.names = names;
        overall = IntStream.range(0, names.size()).mapToObj(Tally::new).toList();
        pairings.forEach(pairing ->
                this.pairings.put(pairing, pairing.stream().map(Tally::new).toList()));
    }

    void add(ArenaGame.Outcome game) {
        List<Integer> pairing = game.seats().stream()
                .map(ArenaGame.SeatStats::entrant)
                .distinct()
                .sorted()
                .toList();
        pairing.forEach(entrant -> overall.get(entrant).add(game, pairing));
        Objects.requireNonNull(pairings.get(pairing)).forEach(tally -> tally.add(game, pairing));
    }

    List<BotResult> overall() {
        return results(overall);
    }

    List<ArenaReport.Pairing> byPairing() {
        return pairings.values().stream()
                .map(pairing -> new ArenaReport.Pairing(results(pairing)))
                .toList();
    }

    private List<BotResult> results(List<Tally> tallies) {
        return tallies.stream()
                .map(tally -> tally.result(names.get(tally.entrant)))
                .toList();
    }

    private static final class Tally {
        private final int entrant;
        private long wins;
        private long draws;
        private long losses;
        private long forfeits;
        private double points;
        private long moves;
        private long nanos;

        Tally(int entrant) {
            this.entrant = entrant;
        }

        /** A game is worth one point, which is shared out over the opponents: all for one beaten, half for a tie. */
        void add(ArenaGame.Outcome game, List<Integer> pairing) {
            int own = game.placeOf(entrant);
            int opponents = pairing.size() - 1;
            long ahead =
                    pairing.stream().filter(other -> game.placeOf(other) < own).count();
            long behind =
                    pairing.stream().filter(other -> game.placeOf(other) > own).count();
            points += (opponents + behind - ahead) / (2.0 * opponents);
            if (ahead > 0) {
                losses++;
            } else if (behind == opponents) {
                wins++;
            } else {
                draws++;
            }
            if (Objects.equals(game.forfeiter(), entrant)) {
                forfeits++;
            }
            for (ArenaGame.SeatStats seatStats : game.seats()) {
                if (seatStats.entrant() == entrant) {
                    moves += seatStats.moves();
                    nanos += seatStats.nanos();
                }
            }
        }

        BotResult result(String name) {
            ScoreInterval score = ScoreInterval.of(points, wins + draws + losses);
            return new BotResult(
                    name,
                    wins,
                    draws,
                    losses,
                    forfeits,
                    score.mean(),
                    score.low(),
                    score.high(),
                    ScoreInterval.elo(score.mean()),
                    ScoreInterval.elo(score.low()),
                    ScoreInterval.elo(score.high()),
                    moves,
                    moves == 0 ? 0 : nanos / 1e6 / moves);
        }
    }
}
