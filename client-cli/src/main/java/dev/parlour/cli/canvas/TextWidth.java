package dev.parlour.cli.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Measures, clips and wraps text in terminal columns. */
public final class TextWidth {

    private TextWidth() {}

    public static int width(String text) {
        return Glyph.split(text).stream().mapToInt(Glyph::width).sum();
    }

    /** Shortens text to a number of columns, with an ellipsis if anything is lost. */
    public static String clip(String text, int columns) {
        if (width(text) <= columns) {
            return text;
        }
        List<Glyph> glyphs = Glyph.split(text);
        return columns < 1 ? "" : join(glyphs.subList(0, fit(glyphs, 0, columns - 1))) + "…";
    }

    /** Breaks paragraphs into lines, at spaces where there are any. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            List<Glyph> glyphs = Glyph.split(paragraph);
            int start = 0;
            do {
                int end = lineEnd(glyphs, start, Math.max(2, columns));
                lines.add(join(glyphs.subList(start, end)));
                start = end;
                while (start < glyphs.size() && glyphs.get(start).equals(Glyph.SPACE)) {
                    start++;
                }
            } while (start < glyphs.size());
        }
        return lines;
    }

    private static String join(List<Glyph> glyphs) {
        return glyphs.stream().map(Glyph::text).collect(Collectors.joining());
    }

    private static int lineEnd(List<Glyph> glyphs, int start, int columns) {
        int end = fit(glyphs, start, columns);
        for (int space = end; end < glyphs.size() && space > start; space--) {
            if (glyphs.get(space).equals(Glyph.SPACE)) {
                return space;
            }
        }
        return end;
    }

    /** Returns the index of the first glyph that does not fit. */
    private static int fit(List<Glyph> glyphs, int start, int columns) {
        int end = start;
        for (int left = columns; end < glyphs.size() && glyphs.get(end).width() <= left; end++) {
            left -= glyphs.get(end).width();
        }
        return end;
    }
}
