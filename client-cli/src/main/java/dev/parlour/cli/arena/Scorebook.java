package dev.parlour.cli.arena;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Adds up the games, for each entrant in all and at each of its tables. */
final class Scorebook {
    private final List<String> names;
    private final int tableSize;
    private final List<Tally> overall;
    private final Map<List<Integer>, List<Tally>> tables = new LinkedHashMap<>();

    Scorebook(List<String> names, List<List<Integer>> tables) {
        this.names = names;
        tableSize = tables.get(0).size();
        overall = IntStream.range(0, names.size()).mapToObj(Tally::new).toList();
        tables.forEach(
                table -> this.tables.put(table, table.stream().map(Tally::new).toList()));
    }

    void enter(Bout.Outcome game) {
        List<Integer> table = game.efforts().stream()
                .map(Bout.Effort::entrant)
                .distinct()
                .sorted()
                .toList();
        table.forEach(entrant -> overall.get(entrant).add(game));
        Objects.requireNonNull(tables.get(table)).forEach(tally -> tally.add(game));
    }

    List<Standing> overall() {
        return standings(overall);
    }

    List<Report.Table> byTable() {
        return tables.values().stream()
                .map(table -> new Report.Table(standings(table)))
                .toList();
    }

    private List<Standing> standings(List<Tally> tallies) {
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

        void add(Bout.Outcome game) {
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
            for (Bout.Effort effort : game.efforts()) {
                if (effort.entrant() == entrant) {
                    moves += effort.moves();
                    nanos += effort.nanos();
                }
            }
        }

        Standing standing(String name, int tableSize) {
            Share score = Share.of(wins + ((double) draws / tableSize), wins + draws + losses);
            return new Standing(
                    name,
                    wins,
                    draws,
                    losses,
                    forfeits,
                    score.mean(),
                    score.low(),
                    score.high(),
                    Share.elo(score.mean(), tableSize),
                    Share.elo(score.low(), tableSize),
                    Share.elo(score.high(), tableSize),
                    moves,
                    moves == 0 ? 0 : nanos / 1e6 / moves);
        }
    }
}
