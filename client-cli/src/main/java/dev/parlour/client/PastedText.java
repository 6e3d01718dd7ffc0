package dev.parlour.client;

import java.util.regex.Pattern;

/** Cleans up a code or a link that was copied out of a sentence. */
final class PastedText {
    private static final Pattern SURROUNDING =
            Pattern.compile("^[\\s\\h<(\"'`“‘]++|(?<![\\s\\h>)\"'`”’.,;:!?])[\\s\\h>)\"'`”’.,;:!?]++$");

    private PastedText() {}

    /** Drops the spaces, quotes and brackets around it, and the punctuation after it. */
    static String trim(String pasted) {
        return SURROUNDING.matcher(pasted).replaceAll("");
    }
}
