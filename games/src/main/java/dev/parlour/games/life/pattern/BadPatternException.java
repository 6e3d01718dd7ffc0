package dev.parlour.games.life.pattern;

/** A pattern or a rule that cannot be used. The message is a sentence for the person who gave it. */
public final class BadPatternException extends IllegalArgumentException {

    private static final long serialVersionUID = 1L;
    private static final int MAX_QUOTE_LENGTH = 40;

    BadPatternException(String message) {
        super(message);
    }

    /** Shortens untrusted text, and makes it safe for a terminal or a log. */
    static String quote(String text) {
        String shown = text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }

    BadPatternException onLine(long line) {
        return new BadPatternException("Line " + line + ": " + getMessage());
    }
}
