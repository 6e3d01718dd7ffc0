package dev.parlour.cli.text;

import dev.parlour.cli.canvas.TextWidth;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out columns side by side, by their width in a terminal. */
final class TextTable {
    private static final String GAP = "  ";

    /** One column's cells, from its heading down. */
    record Column(List<String> cells, boolean rightAligned) {
        static Column left(String heading, List<String> cells) {
            return new Column(join(heading, cells), false);
        }

        static Column right(String heading, List<String> cells) {
            return new Column(join(heading, cells), true);
        }

        private static List<String> join(String heading, List<String> cells) {
            List<String> all = new ArrayList<>(List.of(heading));
            all.addAll(cells);
            return all;
        }

        /** Returns the columns of a terminal that this takes, with the gap before it. */
        int span() {
            return GAP.length() + width();
        }

        private int width() {
            return cells.stream().mapToInt(TextWidth::width).max().orElse(0);
        }

        private List<String> padded() {
            int width = width();
            return cells.stream()
                    .map(cell -> {
                        String padding = " ".repeat(width - TextWidth.width(cell));
                        return rightAligned ? padding + cell : cell + padding;
                    })
                    .toList();
        }
    }

    private TextTable() {}

    static int width(List<Column> columns) {
        return columns.stream().mapToInt(Column::span).sum() - GAP.length();
    }

    static List<String> lines(List<Column> columns) {
        List<List<String>> padded = columns.stream().map(Column::padded).toList();
        return IntStream.range(0, padded.get(0).size())
                .mapToObj(row -> String.join(
                                GAP,
                                padded.stream().map(column -> column.get(row)).toList())
                        .stripTrailing())
                .toList();
    }
}
