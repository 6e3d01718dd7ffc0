package dev.parlour.cli.arena;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Adds up the results of each entrant, in total and for each pairing. */
final class ArenaScores {
    private final List<String> names;
    private final int pairingSize;
    private final List<Tally> overall;
    private final Map<List<Integer>, List<Tally>> pairings = new LinkedHashMap<>();

    ArenaScores(List<String> names, List<List<Integer>> pairings) {
        this.names = names;
        pairingSize = pairings.get(0).size();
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
        pairing.forEach(entrant -> overall.get(entrant).add(game));
        Objects.requireNonNull(pairings.get(pairing)).forEach(tally -> tally.add(game));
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
                .map(tally -> tally.result(names.get(tally.entrant), pairingSize))
                .toList();
    }

    private static final class Tally {
        private final int entrant;
        private long wins;
        private long draws;
        private long losses;
        private long forfeits;
        private long moves;
        private long nanos;

        Tally(int entrant) {
            this.entrant = entrant;
        }

        void add(ArenaGame.Outcome game) {
            if (Objects.equals(game.forfeiter(), entrant)) {
                forfeits++;
                losses++;
            } else if (game.winner() == null) {
                draws++;
            } else if (game.winner() == entrant) {
                wins++;
            } else {
                losses++;
            }
            for (ArenaGame.SeatStats seatStats : game.seats()) {
                if (seatStats.entrant() == entrant) {
                    moves += seatStats.moves();
                    nanos += seatStats.nanos();
                }
            }
        }

        BotResult result(String name, int pairingSize) {
            ScoreInterval score = ScoreInterval.of(wins + ((double) draws / pairingSize), wins + draws + losses);
            return new BotResult(
                    name,
                    wins,
                    draws,
                    losses,
                    forfeits,
                    score.mean(),
                    score.low(),
                    score.high(),
                    ScoreInterval.elo(score.mean(), pairingSize),
                    ScoreInterval.elo(score.low(), pairingSize),
                    ScoreInterval.elo(score.high(), pairingSize),
                    moves,
                    moves == 0 ? 0 : nanos / 1e6 / moves);
        }
    }
}
