package dev.parlour.cli.games.generic;

import dev.parlour.cli.canvas.TextWidth;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** A field of a view that looks like a board: rows of one length, top first. An empty cell is the empty string. */
record DetectedBoard(String name, List<List<String>> rows) {
    private static final Set<String> BLANKS = Set.of(" ", ".", "-", "_");

    /** Shorter strings are more likely a hand of cards. */
    private static final int SHORTEST_STRING = 3;

    static List<DetectedBoard> in(JsonNode view) {
        return view.propertyStream()
                .flatMap(field -> of(field.getKey(), field.getValue()).stream())
                .toList();
    }

    static Optional<DetectedBoard> of(String name, JsonNode value) {
        List<List<String>> rows = value.valueStream().map(DetectedBoard::cells).toList();
        boolean board = value.isArray()
                && rows.size() > 1
                && rows.stream()
                        .allMatch(row ->
                                row.size() > 1 && row.size() == rows.get(0).size());
        return board ? Optional.of(new DetectedBoard(name, rows)) : Optional.empty();
    }

    private static List<String> cells(JsonNode row) {
        List<String> cells = List.of();
        if (row.isString() && row.asString().length() >= SHORTEST_STRING) {
            cells = row.asString().codePoints().mapToObj(Character::toString).toList();
        } else if (row.isArray() && row.valueStream().noneMatch(JsonNode::isContainer)) {
            cells = row.valueStream().map(DetectedBoard::mark).toList();
        }
        return cells.stream().map(cell -> BLANKS.contains(cell) ? "" : cell).toList();
    }

    private static String mark(JsonNode cell) {
        if (cell.isBoolean()) {
            return cell.asBoolean() ? "#" : "";
        }
        return cell.isNull() ? "" : cell.asString();
    }

    int width() {
        return rows.get(0).size();
    }

    int height() {
        return rows.size();
    }

    String at(int column, int row) {
        return rows.get(row).get(column);
    }

    /** Lists the different marks on the board, in order. */
    List<String> marks() {
        return rows.stream()
                .flatMap(List::stream)
                .filter(mark -> !mark.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** Gives the terminal's columns that the widest mark or column number takes. */
    int cellWidth() {
        return Math.max(
                String.valueOf(width()).length(),
                marks().stream().mapToInt(TextWidth::width).max().orElse(1));
    }
}
