package dev.parlour.cli.text;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.TextTable.Column;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Game;
import dev.parlour.protocol.Tournament.Outcome;
import dev.parlour.protocol.Tournament.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lays out a tournament's cross-table as lines: by opponent for a round robin, and by round for a Swiss. */
public final class CrossTableText {
    private static final int LONGEST_NAME = 18;
    private static final String MARKS = "W won, D drawn, L lost, + and - by forfeit, x called off, * in play.";

    /** The column is an opponent's row in a round robin, and a round in a Swiss. */
    private record Cell(int entrant, int column) {}

    private final Tournament tournament;
    private final boolean byRound;

    /** By entrant, their row from 1. Places would not do, since they may be shared. */
    private final Map<Integer, Integer> rows = new HashMap<>();

    private final Map<Cell, String> cells = new HashMap<>();

    private CrossTableText(Tournament tournament) {
        this.tournament = tournament;
        byRound = tournament.format() == Tournament.Format.SWISS;
        tournament.standings().forEach(standing -> rows.put(standing.entrant(), rows.size() + 1));
        if (byRound) {
            tournament.byes().forEach(bye -> cells.put(new Cell(bye.entrant(), bye.round()), "bye"));
        } else {
            rows.forEach((entrant, row) -> cells.put(new Cell(entrant, row), "\\"));
        }
        for (Game game : tournament.games()) {
            add(game, 0);
            add(game, 1);
        }
    }

    /**
     * Returns a line of headings, and then one for each standing in order. Columns that do not fit the width follow in
     * further such blocks, each after an empty line.
     */
    public static List<String> lines(Tournament tournament, int width) {
        return new CrossTableText(tournament).blocks(width);
    }

    public static String legend(Tournament tournament) {
        return MARKS + (tournament.format() == Tournament.Format.SWISS ? " The number is the opponent's row." : "");
    }

    private void add(Game game, int seat) {
        int entrant = game.entrants().get(seat);
        int opponent = rows.getOrDefault(game.entrants().get(1 - seat), 0);
        if (byRound) {
            cells.put(new Cell(entrant, game.round()), mark(game, seat) + opponent);
        } else {
            cells.merge(new Cell(entrant, opponent), mark(game, seat), String::concat);
        }
    }

    private static String mark(Game game, int seat) {
        Outcome result = game.result();
        if (result == null) {
            return "*";
        }
        double points = result.points().get(seat);
        if (Boolean.TRUE.equals(result.forfeit())) {
            return points > 0 ? "+" : "-";
        }
        if (result.winner() == null) {
            return points > 0 ? "D" : "x";
        }
        return result.winner() == seat ? "W" : "L";
    }

    private List<String> blocks(int width) {
        List<Column> names = List.of(
                Column.right("", StandingsText.cells(tournament, row -> rows.getOrDefault(row.entrant(), 0))),
                Column.left("Name", StandingsText.cells(tournament, row -> TextWidth.clip(row.name(), LONGEST_NAME))),
                Column.right("Pts", StandingsText.cells(tournament, row -> TournamentText.points(row.points()))));
        int namesWidth = TextTable.width(names);
        List<String> lines = new ArrayList<>();
        List<Column> block = new ArrayList<>(names);
        int used = namesWidth;
        for (Column column : results()) {
            int span = column.span();
            if (used + span > width && block.size() > names.size()) {
                lines.addAll(TextTable.lines(block));
                lines.add("");
                block = new ArrayList<>(names);
                used = namesWidth;
            }
            block.add(column);
            used += span;
        }
        lines.addAll(TextTable.lines(block));
        return lines;
    }

    private List<Column> results() {
        return IntStream.rangeClosed(1, byRound ? tournament.round() : rows.size())
                .mapToObj(column -> Column.left(
                        (byRound ? "R" : "") + column, StandingsText.cells(tournament, row -> cell(row, column))))
                .toList();
    }

    private String cell(Standing row, int column) {
        return cells.getOrDefault(new Cell(row.entrant(), column), ".");
    }
}
