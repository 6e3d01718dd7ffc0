package dev.parlour.cli.arena;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Adds up the games, for each entrant in all and at each of its tables. */
final class ArenaScores {
    private final List<String> names;
    private final int tableSize;
    private final List<Tally> overall;
    private final Map<List<Integer>, List<Tally>> tables = new LinkedHashMap<>();

    ArenaScores(List<String> names, List<List<Integer>> tables) {
        this.names = names;
        tableSize = tables.get(0).size();
        overall = IntStream.range(0, names.size()).mapToObj(Tally::new).toList();
        tables.forEach(
                table -> this.tables.put(table, table.stream().map(Tally::new).toList()));
    }

    void enter(ArenaGame.Outcome game) {
        List<Integer> table = game.efforts().stream()
                .map(ArenaGame.Effort::entrant)
                .distinct()
                .sorted()
                .toList();
        table.forEach(entrant -> overall.get(entrant).add(game));
        Objects.requireNonNull(tables.get(table)).forEach(tally -> tally.add(game));
    }

    List<BotResult> overall() {
        return standings(overall);
    }

    List<ArenaReport.Table> byTable() {
        return tables.values().stream()
                .map(table -> new ArenaReport.Table(standings(table)))
                .toList();
    }

    private List<BotResult> standings(List<Tally> tallies) {
        return tallies.stream()
                .map(tally -> tally.standing(names.get(tally.entrant), tableSize))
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
            for (ArenaGame.Effort effort : game.efforts()) {
                if (effort.entrant() == entrant) {
                    moves += effort.moves();
                    nanos += effort.nanos();
                }
            }
        }

        BotResult standing(String name, int tableSize) {
            ScoreInterval score = ScoreInterval.of(wins + ((double) draws / tableSize), wins + draws + losses);
            return new BotResult(
                    name,
                    wins,
                    draws,
                    losses,
                    forfeits,
                    score.mean(),
                    score.low(),
                    score.high(),
                    ScoreInterval.elo(score.mean(), tableSize),
                    ScoreInterval.elo(score.low(), tableSize),
                    ScoreInterval.elo(score.high(), tableSize),
                    moves,
                    moves == 0 ? 0 : nanos / 1e6 / moves);
        }
    }
}
