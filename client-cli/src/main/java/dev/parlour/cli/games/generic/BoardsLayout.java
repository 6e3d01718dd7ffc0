package dev.parlour.cli.games.generic;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.protocol.Payload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The boards of a view, side by side. Rows and columns are numbered as the game's moves number them. */
record BoardsLayout(List<DetectedBoard> boards, Optional<MoveTargets> targets) {
    private static final List<Integer> COLOURS = List.of(203, 178, 39, 71, 170, 37);
    private static final Map<String, Integer> COLOUR_BY_LETTER = Map.of("R", 0, "X", 0, "Y", 1, "B", 2, "O", 2, "G", 3);
    private static final int MARGIN = 3;

    static BoardsLayout of(JsonNode view, List<Payload> legal) {
        List<DetectedBoard> boards = DetectedBoard.in(view);
        return new BoardsLayout(boards, MoveTargets.find(boards, legal));
    }

    int width() {
        return boards.stream().mapToInt(BoardsLayout::width).sum();
    }

    int height() {
        return boards.stream().mapToInt(board -> board.height() + 1).max().orElse(0);
    }

    /** Gives the picture without colour. */
    List<String> lines() {
        Canvas canvas = new Canvas(width(), height(), true);
        draw(canvas, null);
        return boards.isEmpty()
                ? List.of()
                : canvas.toString().lines().dropWhile(String::isBlank).toList();
    }

    /** Draws the boards with one move's spot picked out. A board that is too tall scrolls to that spot. */
    void draw(Canvas canvas, @Nullable Integer move) {
        MoveTargets.Spot spot = targets.map(
                        found -> move == null ? null : found.spots().get(move))
                .orElse(null);
        int left = 0;
        for (DetectedBoard board : boards) {
            Canvas part = canvas.region(left, 0, width(board), canvas.height());
            part.write(MARGIN, 0, boards.size() > 1 ? JsonPhrases.title(board.name()) : "", TextStyle.BOLD);
            draw(part, board, spot);
            left += width(board);
        }
    }

    private void draw(Canvas canvas, DetectedBoard board, MoveTargets.@Nullable Spot spot) {
        Map<String, TextStyle> styles = styles(board);
        int cell = board.cellWidth() + 1;
        int focus = spot == null || spot.row() == null ? 0 : spot.row();
        int top = Math.max(0, Math.min(focus - (canvas.height() / 2), board.height() + 1 - canvas.height()));
        for (int y = top; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                String mark = board.at(x, y);
                TextStyle style = styles.getOrDefault(mark, TextStyle.FAINT);
                canvas.write(
                        MARGIN + (x * cell),
                        1 + y - top,
                        mark.isEmpty() ? "." : mark,
                        spot != null && spot.covers(x, y) ? style.inverse() : style);
                if (targets.isPresent()) {
                    canvas.region(MARGIN + (x * cell), 1 + y - top, cell, 1).clickable(new MoveTargets.Spot(x, y));
                }
            }
        }
        targets.ifPresent(found -> {
            for (int x = 0; x < board.width(); x++) {
                canvas.write(MARGIN + (x * cell), 0, String.valueOf(x + found.base()), TextStyle.ACCENT);
                canvas.region(MARGIN + (x * cell), 0, cell, 1).clickable(new MoveTargets.Spot(x, null));
            }
            boolean byRow = found.spots().values().stream().anyMatch(each -> each.row() != null);
            for (int y = top; byRow && y < board.height(); y++) {
                String number = String.valueOf(y + found.base());
                canvas.write(MARGIN - 1 - TextWidth.width(number), 1 + y - top, number, TextStyle.ACCENT);
            }
        });
    }

    /** Derives each mark's colour from its first letter, so that it is stable, and skips colours already in use. */
    private static Map<String, TextStyle> styles(DetectedBoard board) {
        Map<String, TextStyle> styles = new HashMap<>();
        for (String mark : board.marks()) {
            int first = Character.toUpperCase(mark.codePointAt(0));
            int tone = COLOUR_BY_LETTER.getOrDefault(Character.toString(first), first);
            while (styles.size() < COLOURS.size() && styles.containsValue(style(tone))) {
                tone++;
            }
            styles.put(mark, style(tone));
        }
        return styles;
    }

    private static TextStyle style(int tone) {
        return TextStyle.of(COLOURS.get(tone % COLOURS.size())).bold();
    }

    private static int width(DetectedBoard board) {
        return MARGIN + (board.width() * (board.cellWidth() + 1));
    }
}
