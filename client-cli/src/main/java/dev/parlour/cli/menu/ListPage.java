package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.TitledPage;
import dev.parlour.client.ParlourApi;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table that the server gives a page at a time, and that is kept up to date while it shows. */
final class ListPage extends TitledPage {

    static final int ROWS = 12;

    private static final long FRESH_MILLIS = 5_000;
    private static final int GAP = 2;

    /** A numeric column is aligned to the right. */
    record Column(String heading, int width, boolean numeric) {}

    /** The hint says what Enter does, and is empty if that is nothing. */
    record Row(List<String> cells, String hint, Runnable action) {}

    /** One page of rows, with a footnote to show under them. */
    record Slice(List<Row> rows, boolean more, String footnote) {
        Slice(List<Row> rows, boolean more) {
            this(rows, more, "");
        }
    }

    /** Fetches a page of rows. It runs on the background thread. */
    interface Source {
        Slice page(ParlourApi api, int number) throws InterruptedException;
    }

    /** A row as it was drawn. The table may have been fetched again by the time of a click. */
    private record Shown(int index, List<String> cells) {}

    private final PageContext context;
    private final List<Column> columns;
    private final String whenEmpty;
    private final Source source;
    private @Nullable Slice slice;
    private int number = 1;

    /** The page that was last asked for. A spinning wheel must not ask for it at every notch. */
    private int wanted = 1;

    private int cursor;
    private long staleAt;
    private int roomChanges;

    ListPage(PageContext context, String title, List<Column> columns, String whenEmpty, Source source) {
        super(title);
        this.context = context;
        this.columns = columns;
        this.whenEmpty = whenEmpty;
        this.source = source;
        staleAt = context.now();
    }

    private void load(int page) {
        load(page, 0);
    }

    private void load(int page, int startRow) {
        wanted = page;
        staleAt = context.now() + FRESH_MILLIS;
        roomChanges = context.account().roomChanges();
        context.fetch(api -> source.page(api, page), found -> {
            // The cursor stays with its row when others come and go.
            List<String> was = rows().isEmpty() ? List.of() : rows().get(cursor).cells();
            slice = found;
            number = page;
            cursor = IntStream.range(0, rows().size())
                    .filter(row -> rows().get(row).cells().equals(was))
                    .findFirst()
                    .orElse(Math.max(0, Math.min(startRow, rows().size() - 1)));
        });
    }

    private List<Row> rows() {
        return slice == null ? List.of() : slice.rows();
    }

    private boolean hasMore() {
        return slice != null && slice.more();
    }

    @Override
    public void draw(Canvas canvas) {
        if ((context.now() >= staleAt || roomChanges != context.account().roomChanges()) && context.connected()) {
            load(number);
        }
        int width = columns.stream().mapToInt(column -> column.width() + GAP).sum();
        Canvas card = canvas.middle(width + 4, ROWS + 6).frame(title(), TextStyle.ACCENT);
        if (rows().isEmpty()) {
            String nothing = slice == null ? "Asking the server…" : number == 1 ? whenEmpty : "Nothing on this page.";
            card.centre(card.height() / 2 - 1, TextWidth.wrap(nothing, card.width()), TextStyle.FAINT);
        } else {
            drawRow(card, 1, columns.stream().map(Column::heading).toList(), TextStyle.BOLD);
            card.write(0, 2, "─".repeat(card.width()), TextStyle.FAINT);
        }
        for (int row = 0; row < rows().size(); row++) {
            TextStyle style = row == cursor ? TextStyle.ACCENT.bold().inverse() : TextStyle.PLAIN;
            Canvas line = card.region(0, row + 3, card.width(), 1);
            line.fill(style);
            line.clickable(new Shown(row, rows().get(row).cells()));
            card.write(0, row + 3, row == cursor ? "›" : "", style);
            drawRow(card, row + 3, rows().get(row).cells(), style);
        }
        card.write(GAP, ROWS + 3, slice == null ? "" : slice.footnote(), TextStyle.FAINT);
        if (number > 1 || hasMore()) {
            String pager = (number > 1 ? "‹ " : "") + "Page " + number + (hasMore() ? " ›" : "  ");
            card.right(ROWS + 3, pager, TextStyle.ACCENT);
            card.region(card.width() - pager.length() - 1, ROWS + 3, 3, 1).onClick(Key.Arrow.LEFT);
            card.region(card.width() - 2, ROWS + 3, 2, 1).onClick(Key.Arrow.RIGHT);
        }
    }

    private void drawRow(Canvas card, int y, List<String> cells, TextStyle style) {
        int x = GAP;
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            String text = TextWidth.clip(cells.get(index), column.width());
            card.write(x + (column.numeric() ? column.width() - TextWidth.width(text) : 0), y, text, style);
            x += column.width() + GAP;
        }
    }

    @Override
    public void press(Key key) {
        if ((key == Key.Arrow.RIGHT || key == Key.Named.PAGE_DOWN) && hasMore()) {
            load(number + 1);
        } else if ((key == Key.Arrow.LEFT || key == Key.Named.PAGE_UP) && number > 1) {
            load(number - 1);
        } else if (key instanceof Key.Arrow arrow && !rows().isEmpty()) {
            cursor = Math.floorMod(cursor + arrow.dy, rows().size());
        } else if (key == Key.Named.ENTER && !rows().isEmpty()) {
            rows().get(cursor).action().run();
        } else if (key instanceof Key.Scroll scroll && scroll.dy() != 0) {
            scroll(scroll.dy());
        } else if (key instanceof Key.Click click
                && click.target() instanceof Shown row
                && row.index() < rows().size()
                && rows().get(row.index()).cells().equals(row.cells())) {
            cursor = row.index();
            press(Key.Named.ENTER);
        }
    }

    /** The wheel moves the cursor, and past the first or last row turns the page. */
    private void scroll(int step) {
        if (cursor + step >= 0 && cursor + step < rows().size()) {
            cursor += step;
        } else if (wanted == number && (step > 0 ? hasMore() : number > 1)) {
            load(number + step, step > 0 ? 0 : ROWS - 1);
        }
    }

    @Override
    public String hints() {
        String paging = number > 1 || hasMore() ? "←→: page" : "";
        if (rows().isEmpty()) {
            return paging;
        }
        String hint = rows().get(cursor).hint();
        return "↑↓: choose" + (paging.isEmpty() ? "" : " · " + paging) + (hint.isEmpty() ? "" : " · Enter: " + hint);
    }
}
