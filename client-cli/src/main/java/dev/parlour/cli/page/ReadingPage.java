package dev.parlour.cli.page;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import java.util.List;

/** Paragraphs to read, which the arrows or the wheel scroll if they are too many. */
public final class ReadingPage extends TitledPage {

    private static final int WIDTH = 74;
    private static final int PAGE_ROWS = 15;

    private final PageContext context;
    private final List<String> lines;
    private int first;
    private int lastFirst;

    public ReadingPage(PageContext context, String title, String text) {
        super(title);
        this.context = context;
        this.lines = TextWidth.wrap(text.strip(), WIDTH);
    }

    @Override
    public void draw(Canvas canvas) {
        Canvas column = canvas.middle(WIDTH, Math.min(lines.size(), canvas.height() - 2));
        lastFirst = lines.size() - column.height();
        first = Math.max(0, Math.min(first, lastFirst));
        column.write(0, -first, lines, TextStyle.PLAIN);
        if (lines.stream().anyMatch(line -> line.contains("://"))) {
            canvas.hotspots().leaveToTerminal();
        }
        canvas.right(canvas.height() - 1, first < lastFirst ? "↓ more " : "", TextStyle.ACCENT);
    }

    @Override
    public void press(Key key) {
        if (key instanceof Key.Arrow arrow) {
            first += arrow.dy;
        } else if (key instanceof Key.Scroll scroll) {
            first += scroll.dy();
        } else if (key == Key.Named.PAGE_DOWN || key.is(' ')) {
            first += PAGE_ROWS;
        } else if (key == Key.Named.PAGE_UP) {
            first -= PAGE_ROWS;
        } else if (key == Key.Named.ENTER) {
            context.back();
        }
    }

    @Override
    public String hints() {
        return (lastFirst > 0 ? "↑↓: scroll · " : "") + "Enter: done";
    }
}
