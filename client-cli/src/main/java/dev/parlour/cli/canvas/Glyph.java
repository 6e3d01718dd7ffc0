package dev.parlour.cli.canvas;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** What a terminal draws in one place, one or two columns wide: a character with its accents, or a whole emoji. */
public record Glyph(String text, int width) {

    static final Pattern GRAPHEME = Pattern.compile("\\X");
    static final Glyph SPACE = new Glyph(" ", 1);

    private static final String JOINER = "\u200D";
    private static final String EMOJI_STYLE = "\uFE0F";

    /** No real letter or emoji has more UTF-16 units, and a pile of accents would smear the rows around it. */
    private static final int LONGEST_LETTER = 5;

    private static final int LONGEST_EMOJI = 16;

    /** Splits text into glyphs. It drops invisible characters, and control characters, which a terminal would obey. */
    public static List<Glyph> split(String text) {
        List<Glyph> glyphs = new ArrayList<>(text.length());
        Matcher graphemes = GRAPHEME.matcher(Normalizer.normalize(text, Normalizer.Form.NFC));
        while (graphemes.find()) {
            String grapheme = graphemes.group();
            if (isEmojiSequence(grapheme)) {
                // A joiner at the end would join this emoji to the next.
                glyphs.add(new Glyph(grapheme.replaceFirst(JOINER + "+$", ""), 2));
            } else {
                addCharacters(grapheme, glyphs);
            }
        }
        return glyphs;
    }

    /** Returns whether this is a flag or another emoji of several code points, on whose width terminals disagree. */
    public boolean isEmojiSequence() {
        return isEmojiSequence(text);
    }

    private static boolean isEmojiSequence(String grapheme) {
        int first = grapheme.codePointAt(0);
        int type = Character.getType(first);
        return grapheme.length() > Character.charCount(first)
                && grapheme.length() <= LONGEST_EMOJI
                && (type == Character.OTHER_SYMBOL || type == Character.UNASSIGNED || grapheme.contains(EMOJI_STYLE))
                && !isInvisible(first)
                && (WCWidth.isRegionalIndicator(first)
                        ? WCWidth.isRegionalIndicator(grapheme.codePointAt(2))
                        : WCWidth.wcwidth(first) > 0 && WCWidth.wcwidthForGraphemeCluster(grapheme, 0) == 2);
    }

    private static void addCharacters(String grapheme, List<Glyph> glyphs) {
        int before = glyphs.size();
        for (int point : grapheme.codePoints().toArray()) {
            if (Character.isWhitespace(point)) {
                glyphs.add(SPACE);
            } else if (WCWidth.isRegionalIndicator(point)) {
                glyphs.add(new Glyph(String.valueOf(letter(point)), 1));
            } else if (!isInvisible(point) && WCWidth.wcwidth(point) > 0) {
                glyphs.add(new Glyph(Character.toString(point), WCWidth.wcwidth(point)));
            } else if (!isInvisible(point) && glyphs.size() > before) {
                glyphs.add(glyphs.remove(glyphs.size() - 1).withAccent(point));
            }
        }
    }

    private Glyph withAccent(int accent) {
        return text.length() < LONGEST_LETTER ? new Glyph(text + Character.toString(accent), width) : this;
    }

    /** Returns the letter that half of a flag stands for. */
    static char letter(int regionalIndicator) {
        return (char) ('A' + regionalIndicator - 0x1F1E6);
    }

    private static boolean isInvisible(int point) {
        int type = Character.getType(point);
        boolean skinTone = point >= 0x1F3FB && point <= 0x1F3FF;
        boolean variation = point >= 0xFE00 && point <= 0xFE0F;
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE
                || skinTone
                || variation;
    }
}
