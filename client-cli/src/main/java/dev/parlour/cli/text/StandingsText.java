package dev.parlour.cli.text;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.TextTable.Column;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lays out a tournament's standings as lines. */
public final class StandingsText {
    private static final int SHORTEST_NAME = 8;
    private static final int LONGEST_HEADING = 4;

    private StandingsText() {}

    /** Returns a line of headings, and then one for each standing in order. Names are clipped to fit the width. */
    public static List<String> lines(Tournament tournament, int width) {
        List<Column> columns = new ArrayList<>();
        if (hasStarted(tournament)) {
            columns.add(column(tournament, "#", Standing::place));
            columns.add(column(tournament, "Pts", row -> TournamentText.points(row.points())));
            columns.add(column(tournament, "Games", Standing::played));
            columns.add(column(tournament, "W-D-L", row -> row.wins() + "-" + row.draws() + "-" + row.losses()));
            for (int i = 0; i < tournament.tieBreaks().size(); i++) {
                int index = i;
                columns.add(column(
                        tournament,
                        heading(tournament.tieBreaks().get(i)),
                        row -> TournamentText.points(row.tieBreaks().get(index))));
            }
        } else {
            columns.add(column(tournament, "No.", Standing::entrant));
        }
        int room = width - columns.stream().mapToInt(Column::span).sum();
        columns.add(1, Column.left("Name", cells(tournament, row -> name(row, room))));
        return TextTable.lines(columns);
    }

    /** Spells out the headings of the tie-breaks. */
    public static String legend(Tournament tournament) {
        return tournament.tieBreaks().stream()
                .map(name -> heading(name).equals(name) ? name : name + " (" + heading(name) + ")")
                .collect(Collectors.joining(", ", "Ties are broken by: ", "."));
    }

    /** Says whether there is more to show than who has entered. */
    public static boolean hasStarted(Tournament tournament) {
        return tournament.status() == Tournament.Status.PLAYING || tournament.round() > 0;
    }

    /** The marks are kept whole, since a guest may go by anybody's name. */
    private static String name(Standing row, int room) {
        String marks =
                PlayerLabels.kind(row.guest(), row.bot()) + (Boolean.TRUE.equals(row.withdrawn()) ? " (withdrew)" : "");
        return TextWidth.clip(row.name(), Math.max(SHORTEST_NAME, room - marks.length())) + marks;
    }

    /** Shortens a tie-break's name to its initials or, if it is one word, to its first letters. */
    private static String heading(String tieBreak) {
        List<String> words = Arrays.stream(tieBreak.split("[- ]", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        return words.size() == 1
                ? tieBreak.substring(0, Math.min(LONGEST_HEADING, tieBreak.length()))
                : words.stream()
                        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT))
                        .collect(Collectors.joining());
    }

    private static Column column(Tournament tournament, String heading, Function<Standing, Object> cell) {
        return Column.right(heading, cells(tournament, cell));
    }

    static List<String> cells(Tournament tournament, Function<Standing, Object> cell) {
        return tournament.standings().stream().map(cell).map(String::valueOf).toList();
    }
}
