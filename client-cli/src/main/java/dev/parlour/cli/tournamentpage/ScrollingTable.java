package dev.parlour.cli.tournamentpage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import java.util.List;
import java.util.Optional;

/**
 * A table with a cursor, whose content may be replaced at any time. One that is too wide comes in several blocks of
 * columns, of which one is shown.
 */
final class ScrollingTable {
    /** The columns before a row's text, which hold the cursor. */
    static final int MARGIN = 2;

    /**
     * One row.
     *
     * @param id tells it from the others, and stays the same when its text or its place changes
     * @param lines by block
     * @param own whether it is about the player
     * @param hint what Enter does, or empty if that is nothing
     */
    record Row(String id, List<String> lines, boolean own, String hint, Runnable action) {}

    /**
     * What the table shows.
     *
     * @param headings by block
     * @param note stands under the rows, or in their place if there are none
     */
    record Content(List<String> headings, List<Row> rows, String note) {}

    private record Shown(String id) {}

    private Content content = new Content(List.of(""), List.of(), "");
    private int cursor;
    private int block;
    private int firstRow;
    private int rowsShown = 1;

    /** Until the player moves the cursor it stays on the top row, whoever leads. */
    private boolean moved;

    void show(Content next) {
        Optional<String> chosen = current().filter(row -> moved).map(Row::id);
        content = next;
        int found = chosen.map(this::indexOf).orElse(-1);
        cursor = within(found < 0 ? cursor : found, content.rows());
        block = within(block, content.headings());
    }

    private int indexOf(String id) {
        return content.rows().stream().map(Row::id).toList().indexOf(id);
    }

    private static int within(int index, List<?> list) {
        return Math.max(0, Math.min(index, list.size() - 1));
    }

    private Optional<Row> current() {
        return content.rows().isEmpty()
                ? Optional.empty()
                : Optional.of(content.rows().get(cursor));
    }

    void draw(Canvas canvas) {
        List<Row> rows = content.rows();
        if (rows.isEmpty()) {
            canvas.centre(canvas.height() / 2 - 1, TextWidth.wrap(content.note(), canvas.width()), TextStyle.FAINT);
            return;
        }
        List<String> note = TextWidth.wrap(content.note(), canvas.width() - MARGIN);
        rowsShown = canvas.height() - 1 - note.size();
        canvas.write(MARGIN, rowsShown + 1, note, TextStyle.FAINT);
        firstRow = Math.max(cursor - rowsShown + 1, Math.min(firstRow, cursor));
        firstRow = Math.max(0, Math.min(firstRow, rows.size() - rowsShown));
        canvas.write(MARGIN, 0, content.headings().get(block), TextStyle.BOLD);
        for (int index = firstRow; index < Math.min(rows.size(), firstRow + rowsShown); index++) {
            Row row = rows.get(index);
            TextStyle resting = row.own() ? TextStyle.BOLD : TextStyle.PLAIN;
            TextStyle style = index == cursor ? TextStyle.ACCENT.bold().inverse() : resting;
            Canvas line = canvas.region(0, 1 + index - firstRow, canvas.width(), 1);
            line.fill(style);
            line.clickable(new Shown(row.id()));
            line.write(0, 0, index == cursor ? "›" : row.own() ? "•" : "", style);
            line.write(MARGIN, 0, TextWidth.clip(row.lines().get(block), line.width() - MARGIN), style);
        }
    }

    /** Says at the right of a row which part of the table was last drawn, if that is not all of it. */
    void drawPosition(Canvas row) {
        int total = content.rows().size();
        int blocks = content.headings().size();
        String rows = total > rowsShown ? "%d–%d of %d".formatted(firstRow + 1, firstRow + rowsShown, total) : "";
        String sideways = blocks > 1 ? "  ← %d/%d →".formatted(block + 1, blocks) : "";
        row.right(0, rows + sideways, TextStyle.ACCENT);
        if (blocks > 1) {
            row.region(row.width() - sideways.length() + 1, 0, 3, 1).onClick(Key.Arrow.LEFT);
            row.region(row.width() - 2, 0, 2, 1).onClick(Key.Arrow.RIGHT);
        }
    }

    void press(Key key) {
        if (key instanceof Key.Arrow arrow) {
            move(arrow.dx, arrow.dy);
        } else if (key instanceof Key.Scroll scroll) {
            move(scroll.dx(), scroll.dy());
        } else if (key == Key.Named.PAGE_DOWN || key == Key.Named.PAGE_UP) {
            int step = key == Key.Named.PAGE_DOWN ? rowsShown : -rowsShown;
            firstRow += step;
            move(0, step);
        } else if (key == Key.Named.HOME) {
            cursor = 0;
            moved = false;
        } else if (key == Key.Named.END) {
            move(0, content.rows().size());
        } else if (key == Key.Named.ENTER) {
            current().ifPresent(row -> row.action().run());
        } else if (key instanceof Key.Click click && click.target() instanceof Shown row && indexOf(row.id()) >= 0) {
            move(0, indexOf(row.id()) - cursor);
            press(Key.Named.ENTER);
        }
    }

    private void move(int blocks, int rows) {
        block = within(block + blocks, content.headings());
        cursor = within(cursor + rows, content.rows());
        moved |= rows != 0;
    }

    /** Says what Enter does on the row under the cursor, if anything. */
    Optional<String> hint() {
        return current().map(Row::hint).filter(hint -> !hint.isEmpty()).map(hint -> "Enter: " + hint);
    }
}
