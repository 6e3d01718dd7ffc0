package dev.parlour.cli.canvas;

import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** A line to type in and edit. The cursor steps over, and the keys delete, whole graphemes such as a flag. */
public final class TextField {

    private final int limit;
    private final StringBuilder text = new StringBuilder();

    /** The index in the text before which the next character goes. */
    private int cursor;

    /** The columns that have scrolled off to the left. */
    private int scrolled;

    /** Creates an empty field that holds up to {@code limit} code points. */
    public TextField(int limit) {
        this.limit = limit;
    }

    /**
     * Handles a character, a paste or an editing key, and returns whether it did. An empty field ignores editing keys.
     */
    public boolean press(Key key) {
        if (key instanceof Key.Typed typed) {
            insert(Character.toString(typed.glyph()));
        } else if (key instanceof Key.Pasted pasted) {
            insert(pasted.text().strip().replaceAll("\\R", " "));
        } else if (isEmpty()) {
            return false;
        } else if (key instanceof Key.Named named) {
            return edit(named);
        } else if (key == Key.Arrow.LEFT || key == Key.Arrow.RIGHT) {
            cursor = key == Key.Arrow.LEFT ? previous() : next();
        } else {
            return false;
        }
        return true;
    }

    private boolean edit(Key.Named key) {
        switch (key) {
            case HOME -> cursor = 0;
            case END -> cursor = text.length();
            case BACKSPACE -> delete(previous(), cursor);
            case DELETE -> delete(cursor, next());
            case DELETE_WORD -> delete(startOfWord(), cursor);
            case DELETE_TO_START -> delete(0, cursor);
            case DELETE_TO_END -> delete(cursor, text.length());
            default -> {
                return false;
            }
        }
        return true;
    }

    public String text() {
        return text.toString();
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the text, and empties the field. */
    public String take() {
        String taken = text();
        delete(0, text.length());
        return taken;
    }

    /** Draws a prompt and as much of the text around the cursor as fits, on the canvas's first row. */
    public void draw(Canvas canvas, String prompt) {
        draw(canvas, prompt, UnaryOperator.identity());
    }

    /** Draws a dot for each character. */
    public void drawHidden(Canvas canvas, String prompt) {
        draw(canvas, prompt, part -> Glyph.GRAPHEME.matcher(part).replaceAll("•"));
    }

    private void draw(Canvas canvas, String prompt, UnaryOperator<String> show) {
        int x = canvas.write(0, 0, prompt, TextStyle.BOLD);
        Canvas line = canvas.region(x, 0, canvas.width(), 1);
        String before = show.apply(text.substring(0, cursor));
        String rest = show.apply(text.substring(cursor)) + " ";
        List<Glyph> after = Glyph.split(rest);
        int at = TextWidth.width(before);
        scrolled = Math.min(scrolled, Math.min(at, Math.max(0, at + TextWidth.width(rest) - line.width())));
        scrolled = Math.max(scrolled, at + after.get(0).width() - line.width());
        line.write(-scrolled, 0, before, TextStyle.PLAIN);
        line.write(at - scrolled, 0, rest, TextStyle.PLAIN);
        line.write(at - scrolled, 0, after.get(0).text(), TextStyle.PLAIN.inverse());
    }

    private void insert(String more) {
        int[] points = more.codePoints()
                .filter(point -> !Character.isISOControl(point))
                .limit(limit - text.codePointCount(0, text.length()))
                .toArray();
        String fitting = new String(points, 0, points.length);
        text.insert(cursor, fitting);
        cursor += fitting.length();
    }

    private void delete(int from, int to) {
        text.delete(from, to);
        cursor = from;
    }

    private int previous() {
        return Objects.requireNonNullElse(boundaries().lower(cursor), 0);
    }

    private int next() {
        return Objects.requireNonNullElse(boundaries().higher(cursor), cursor);
    }

    /** Returns the index at which each grapheme ends. */
    private NavigableSet<Integer> boundaries() {
        NavigableSet<Integer> ends = new TreeSet<>();
        Glyph.GRAPHEME.matcher(text).results().forEach(grapheme -> ends.add(grapheme.end()));
        return ends;
    }

    private int startOfWord() {
        return text.substring(0, cursor).stripTrailing().lastIndexOf(' ') + 1;
    }
}
