package dev.parlour.games.life.pattern;

/** A pattern or a rule that cannot be used. The message is a sentence for the person who gave it. */
public final class BadPatternException extends IllegalArgumentException {

    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 40;

    BadPatternException(String sentence) {
        super(sentence);
    }

    /** Makes a stranger's text short, and safe for a terminal or a log. */
    static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }

    BadPatternException onLine(long line) {
        return new BadPatternException("Line " + line + ": " + getMessage());
    }
}
