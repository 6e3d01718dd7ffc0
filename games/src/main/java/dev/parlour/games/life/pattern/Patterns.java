package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Rule;
import java.io.Reader;
import java.io.StringReader;

/** Reads pattern files and rules. Whatever cannot be used is refused with a {@link BadPatternException}. */
public final class Patterns {

    private Patterns() {}

    /** Reads RLE, plaintext, Life 1.05 or Life 1.06 of up to 8192x8192 cells, telling the format by its content. */
    public static Pattern read(String text) {
        return read(new StringReader(text));
    }

    /** As {@link #read(String)}. The reader stays open, and its failure is an {@link java.io.UncheckedIOException}. */
    public static Pattern read(Reader text) {
        return new PatternFile(new LineCursor(text)).read();
    }

    /** Reads a rule such as {@code B3/S23}, {@code s23/b3}, {@code 23/3} or {@code Life}. */
    public static Rule rule(String text) {
        return RuleParser.parse(text);
    }
}
