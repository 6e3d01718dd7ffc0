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
        return width(text) <= columns ? text : head(text, columns - 1) + "…";
    }

    /** Breaks paragraphs into lines, at spaces where there are any. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            int[] glyphs = glyphs(paragraph);
            String rest = new String(glyphs, 0, glyphs.length);
            for (String fits = head(rest, Math.max(2, columns));
                    fits.length() < rest.length();
                    fits = head(rest, Math.max(2, columns))) {
                int space = rest.lastIndexOf(' ', fits.length());
                int end = space > 0 ? space : fits.length();
                lines.add(rest.substring(0, end));
                rest = rest.substring(end).stripLeading();
            }
            lines.add(rest);
        }
        return lines;
    }

    private static String head(String text, int columns) {
        StringBuilder head = new StringBuilder();
        int left = columns;
        for (int glyph : glyphs(text)) {
            left -= WCWidth.wcwidth(glyph);
            if (left < 0) {
                break;
            }
            head.appendCodePoint(glyph);
        }
        return head.toString();
    }
}
