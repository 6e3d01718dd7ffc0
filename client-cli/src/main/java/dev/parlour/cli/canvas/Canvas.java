package dev.parlour.cli.canvas;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.WCWidth;

/**
 * A rectangle of a terminal's cells. Drawing is clipped to it and control characters are dropped, so no page can
 * scroll, wrap or send an escape sequence.
 */
public final class Canvas {

    /** Fills the second cell of a wide character. */
    private static final String COVERED = "";

    private static final String FANCY = "─━═│┃║┌┐└┘╭╮╰╯├┤┬┴┼█▓▒░▀▄●○•·›‹▸▶◀←→↑↓…—–’×▲♠♥♦♣";
    private static final String ASCII = "--=|||+++++++++++++##:.\"_*o*.><>><<>^v.--'x^SHDC";

    private record Cell(String glyph, TextStyle style) {}

    private final Cell[][] cells;
    private final Hotspots hotspots;
    private final boolean unicode;
    private final boolean colour;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    /** Makes a blank canvas. Without {@code unicode}, lines, blocks and arrows become their nearest ASCII. */
    public Canvas(int width, int height, boolean unicode) {
        this(width, height, unicode, true);
    }

    /** Makes a blank canvas for a terminal that may show no colour. */
    public Canvas(int width, int height, boolean unicode, boolean colour) {
        this(new Cell[height][width], new Hotspots(width, height), unicode, colour, 0, 0, width, height);
        fill(TextStyle.PLAIN);
    }

    private Canvas(
            Cell[][] cells,
            Hotspots hotspots,
            boolean unicode,
            boolean colour,
            int left,
            int top,
            int width,
            int height) {
        this.cells = cells;
        this.hotspots = hotspots;
        this.unicode = unicode;
        this.colour = colour;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns whether the terminal has more than ASCII. */
    public boolean unicode() {
        return unicode;
    }

    /** Returns whether colours will be shown. A picture that is made of them needs another form if not. */
    public boolean colour() {
        return colour;
    }

    /** Returns a part of this canvas, with coordinates of its own. */
    public Canvas region(int x, int y, int columns, int rows) {
        int fromX = Math.max(0, Math.min(x, width));
        int fromY = Math.max(0, Math.min(y, height));
        return new Canvas(
                cells,
                hotspots,
                unicode,
                colour,
                left + fromX,
                top + fromY,
                Math.max(0, Math.min(columns, width - fromX)),
                Math.max(0, Math.min(rows, height - fromY)));
    }

    /** Returns a part of this size in the middle. */
    public Canvas middle(int columns, int rows) {
        return region((width - columns) / 2, (height - rows) / 2, columns, rows);
    }

    /** Writes text, and returns the column after it. */
    public int write(int x, int y, String text, TextStyle style) {
        int at = x;
        for (Glyph glyph : Glyph.split(unicode ? text : ascii(text))) {
            int columns = glyph.width();
            if (y >= 0 && y < height && at >= 0 && at + columns <= width) {
                put(at, y, new Cell(glyph.text(), style));
                if (columns == 2) {
                    put(at + 1, y, new Cell(COVERED, style));
                }
            }
            at += columns;
        }
        return at;
    }

    /** Writes lines one under another, and returns the row after them. */
    public int write(int x, int y, List<String> lines, TextStyle style) {
        for (int row = 0; row < lines.size(); row++) {
            write(x, y + row, lines.get(row), style);
        }
        return y + lines.size();
    }

    public void centre(int y, String text, TextStyle style) {
        write(Math.max(0, (width - TextWidth.width(text)) / 2), y, text, style);
    }

    /** Centres lines as one block, and returns the row after them. */
    public int centre(int y, List<String> art, TextStyle style) {
        return write(
                Math.max(
                        0,
                        (width - art.stream().mapToInt(TextWidth::width).max().orElse(0)) / 2),
                y,
                art,
                style);
    }

    public void right(int y, String text, TextStyle style) {
        write(width - TextWidth.width(text), y, text, style);
    }

    /** Writes text over as many rows as it needs, and returns the row after them. */
    public int paragraph(int y, String text, TextStyle style) {
        return write(0, y, TextWidth.wrap(text, width), style);
    }

    /** Blanks this canvas. That removes its hotspots too, so nothing can be clicked through a box that covers it. */
    public void fill(TextStyle style) {
        Cell blank = new Cell(" ", style);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                put(x, y, blank);
                hotspots.put(left + x, top + y, null);
            }
        }
    }

    /** Makes a click anywhere on this canvas count as a key. */
    public void onClick(Key key) {
        mark(new Hotspot.Button(key));
    }

    /** Makes a click anywhere on this canvas come as a {@link Key.Click}. Targets are compared by value. */
    public void clickable(Object target) {
        onClick(new Key.Click(target));
    }

    /** Does the same for a target that may be dragged, or dropped on. */
    public void draggable(Object target) {
        mark(new Hotspot.Draggable(target));
    }

    /** Marks text that must stay easy to select and copy. */
    public void selectable() {
        mark(new Hotspot.Selectable());
    }

    private void mark(Hotspot hotspot) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                hotspots.put(left + x, top + y, hotspot);
            }
        }
    }

    /** Returns the hotspots of the whole window. */
    public Hotspots hotspots() {
        return hotspots;
    }

    /** Clears this canvas, draws a border with a title, and returns the inside, less a margin at each side. */
    public Canvas frame(String title, TextStyle style) {
        fill(TextStyle.PLAIN);
        String rule = "─".repeat(Math.max(0, width - 2));
        write(0, 0, "╭" + rule + "╮", style);
        write(0, height - 1, "╰" + rule + "╯", style);
        for (int y = 1; y < height - 1; y++) {
            write(0, y, "│", style);
            write(width - 1, y, "│", style);
        }
        write(2, 0, title.isEmpty() ? "" : " " + TextWidth.clip(title, width - 6) + " ", TextStyle.BOLD);
        return region(2, 1, width - 4, height - 2);
    }

    public TextStyle styleAt(int x, int y) {
        return cells[top + y][left + x].style();
    }

    /** Returns the rows for a terminal, with or without their colours. */
    public List<AttributedString> lines(boolean colour) {
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            TextStyle style = TextStyle.PLAIN;
            for (int x = 0; x < width; x++) {
                Cell cell = cells[top + y][left + x];
                if (!cell.style().equals(style)) {
                    style = cell.style();
                    line.style(style.style(colour));
                }
                line.append(cell.glyph());
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    /** Returns the characters alone, with no space at the end of a row and no blank rows at the end. */
    @Override
    public String toString() {
        List<String> rows = lines(false).stream()
                .map(line -> line.toString().stripTrailing())
                .toList();
        return String.join("\n", rows).stripTrailing() + "\n";
    }

    /** Drawing over half of a wide character blanks the other half. */
    private void put(int x, int y, Cell cell) {
        Cell[] row = cells[top + y];
        int at = left + x;
        if (row[at] != null && row[at].glyph().equals(COVERED)) {
            row[at - 1] = new Cell(" ", row[at].style());
        } else if (at + 1 < row.length
                && row[at + 1] != null
                && row[at + 1].glyph().equals(COVERED)) {
            row[at + 1] = new Cell(" ", row[at + 1].style());
        }
        row[at] = cell;
    }

    private static String ascii(String text) {
        StringBuilder ascii = new StringBuilder();
        for (Glyph glyph : Glyph.split(text)) {
            int first = glyph.text().codePointAt(0);
            if (WCWidth.isRegionalIndicator(first)) {
                glyph.text()
                        .codePoints()
                        .filter(WCWidth::isRegionalIndicator)
                        .forEach(half -> ascii.append(Glyph.letter(half)));
            } else {
                ascii.appendCodePoint(ascii(first));
            }
        }
        return ascii.toString();
    }

    private static int ascii(int glyph) {
        int known = FANCY.indexOf(glyph);
        int base = Normalizer.normalize(Character.toString(glyph), Normalizer.Form.NFD)
                .charAt(0);
        return known >= 0 ? ASCII.charAt(known) : base < 0x80 ? base : '?';
    }
}
