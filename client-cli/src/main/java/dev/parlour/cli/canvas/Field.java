package dev.parlour.cli.canvas;

/** A line to type in. */
public final class Field {

    private final int limit;
    private final StringBuilder text = new StringBuilder();

    /** Makes an empty field for so many characters. */
    public Field(int limit) {
        this.limit = limit;
    }

    /** Takes a character, a paste or Backspace, and says whether the key was one of those. */
    public boolean press(Key key) {
        if (key instanceof Key.Typed typed) {
            append(Character.toString(typed.glyph()));
        } else if (key instanceof Key.Pasted pasted) {
            append(pasted.text().strip().replaceAll("\\R", " "));
        } else if (key == Key.Named.BACKSPACE && !text.isEmpty()) {
            text.setLength(text.offsetByCodePoints(text.length(), -1));
        } else {
            return false;
        }
        return true;
    }

    public String text() {
        return text.toString();
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** Gives the text, and empties the field. */
    public String take() {
        String taken = text();
        text.setLength(0);
        return taken;
    }

    /** Draws a prompt and as much of the end of the text as fits, on the canvas's first row. */
    public void draw(Canvas canvas, String prompt) {
        draw(canvas, prompt, text());
    }

    /** Draws a dot for each character. */
    public void drawHidden(Canvas canvas, String prompt) {
        draw(canvas, prompt, "•".repeat(text.codePointCount(0, text.length())));
    }

    private static void draw(Canvas canvas, String prompt, String shown) {
        int x = canvas.write(0, 0, prompt, Ink.BOLD);
        Canvas line = canvas.region(x, 0, canvas.width(), 1);
        int end = line.write(Math.min(0, line.width() - 1 - Text.width(shown)), 0, shown, Ink.PLAIN);
        line.write(end, 0, " ", Ink.PLAIN.inverse());
    }

    private void append(String more) {
        more.codePoints()
                .filter(glyph -> !Character.isISOControl(glyph))
                .limit(limit - text.codePointCount(0, text.length()))
                .forEach(text::appendCodePoint);
    }
}
