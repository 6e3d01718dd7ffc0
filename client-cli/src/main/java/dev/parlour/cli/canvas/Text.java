package dev.parlour.cli.canvas;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Text as a terminal's columns measure it. */
public final class Text {

    private Text() {}

    /**
     * Keeps the characters that take one or two columns. Controls could give orders to the terminal, and terminals
     * disagree on the width of whatever joins or modifies its neighbours, so a layout survives only without them.
     */
    static int[] glyphs(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(glyph -> Character.isWhitespace(glyph) ? ' ' : glyph)
                .filter(glyph -> WCWidth.wcwidth(glyph) > 0 && !isInvisible(glyph))
                .map(glyph -> WCWidth.isRegionalIndicator(glyph) ? '?' : glyph)
                .toArray();
    }

    private static boolean isInvisible(int glyph) {
        int type = Character.getType(glyph);
        boolean skinTone = glyph >= 0x1F3FB && glyph <= 0x1F3FF;
        return type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE || skinTone;
    }

    public static int width(String text) {
        int width = 0;
        for (int glyph : glyphs(text)) {
            width += WCWidth.wcwidth(glyph);
        }
        return width;
    }

    /** Shortens text to so many columns, with an ellipsis if anything is lost. */
    public static String clip(String text, int columns) {
        if (width(text) <= columns) {
            return text;
        }
        int[] glyphs = glyphs(text);
        return columns < 1 ? "" : new String(glyphs, 0, fit(glyphs, 0, columns - 1)) + "…";
    }

    /** Breaks paragraphs into lines, at spaces where there are any. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            int[] glyphs = glyphs(paragraph);
            int start = 0;
            do {
                int end = lineEnd(glyphs, start, Math.max(2, columns));
                lines.add(new String(glyphs, start, end - start));
                start = end;
                while (start < glyphs.length && glyphs[start] == ' ') {
                    start++;
                }
            } while (start < glyphs.length);
        }
        return lines;
    }

    private static int lineEnd(int[] glyphs, int start, int columns) {
        int end = fit(glyphs, start, columns);
        for (int space = end; end < glyphs.length && space > start; space--) {
            if (glyphs[space] == ' ') {
                return space;
            }
        }
        return end;
    }

    /** Gives the index of the first glyph that does not fit. */
    private static int fit(int[] glyphs, int start, int columns) {
        int end = start;
        for (int left = columns; end < glyphs.length && WCWidth.wcwidth(glyphs[end]) <= left; end++) {
            left -= WCWidth.wcwidth(glyphs[end]);
        }
        return end;
    }
}
