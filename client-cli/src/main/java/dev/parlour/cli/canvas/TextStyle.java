package dev.parlour.cli.canvas;

import org.jline.utils.AttributedStyle;

/**
 * A cell's colours, from the 256-colour palette, and its attributes. Colour may be turned off, so whatever it shows
 * must also be shown by a character, {@link #bold()} or {@link #inverse()}.
 */
public record TextStyle(int foreground, int background, int attributes) {

    private static final int NONE = -1;
    private static final int BOLD_MARK = 1;
    private static final int FAINT_MARK = 2;
    private static final int INVERSE_MARK = 4;

    public static final TextStyle PLAIN = new TextStyle(NONE, NONE, 0);
    public static final TextStyle BOLD = PLAIN.bold();
    public static final TextStyle FAINT = new TextStyle(NONE, NONE, FAINT_MARK);
    public static final TextStyle ACCENT = of(172);
    public static final TextStyle GOOD = of(AttributedStyle.GREEN);
    public static final TextStyle BAD = of(AttributedStyle.RED);
    public static final TextStyle BAR = of(230).on(23);

    public static TextStyle of(int colour) {
        return new TextStyle(colour, NONE, 0);
    }

    public TextStyle on(int colour) {
        return new TextStyle(foreground, colour, attributes);
    }

    public TextStyle bold() {
        return new TextStyle(foreground, background, attributes | BOLD_MARK);
    }

    public TextStyle inverse() {
        return new TextStyle(foreground, background, attributes | INVERSE_MARK);
    }

    AttributedStyle style(boolean colour) {
        AttributedStyle style = AttributedStyle.DEFAULT;
        style = colour && foreground != NONE ? style.foreground(foreground) : style;
        style = colour && background != NONE ? style.background(background) : style;
        style = (attributes & BOLD_MARK) != 0 ? style.bold() : style;
        style = (attributes & FAINT_MARK) != 0 ? style.faint() : style;
        return (attributes & INVERSE_MARK) != 0 ? style.inverse() : style;
    }
}
