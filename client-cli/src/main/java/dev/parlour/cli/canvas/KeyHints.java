package dev.parlour.cli.canvas;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets the keys that a line of text names be clicked. The text is the only list of them, so the two always agree. */
public final class KeyHints {

    private static final Map<String, Key> NAMED = Map.ofEntries(
            Map.entry("←", Key.Arrow.LEFT),
            Map.entry("↑", Key.Arrow.UP),
            Map.entry("↓", Key.Arrow.DOWN),
            Map.entry("→", Key.Arrow.RIGHT),
            Map.entry("Enter", Key.Named.ENTER),
            Map.entry("Esc", Key.Named.ESCAPE),
            Map.entry("Tab", Key.Named.TAB),
            Map.entry("Space", new Key.Typed(' ')),
            Map.entry("Backspace", Key.Named.BACKSPACE),
            Map.entry("Bksp", Key.Named.BACKSPACE),
            Map.entry("PgUp", Key.Named.PAGE_UP),
            Map.entry("PgDn", Key.Named.PAGE_DOWN),
            Map.entry("Home", Key.Named.HOME),
            Map.entry("End", Key.Named.END),
            Map.entry("Ctrl-G", Key.Named.GO));

    private static final Pattern HINT = Pattern.compile("[^· ][^·]*?(?= *(?:·|$))");

    /** An arrow, a word, or any other character. "A number" is one word, and a comma after a key only separates. */
    private static final Pattern WORD = Pattern.compile("[←↑↓→]|A number|\\w[\\w-]*|(?<!\\S),|[^\\s,]");

    private static final Pattern PROMPT = Pattern.compile(".*\\b[Pp]ress (Ctrl-\\w|\\w+|\\S)");

    private KeyHints() {}

    /**
     * Writes hints such as "↑↓: choose · Enter: go" on a canvas's first row, and returns the column after them. Each
     * key's name presses it, and the rest of a hint presses its last key, unless that is an arrow.
     */
    public static int write(Canvas row, int x, String hints, TextStyle style) {
        Matcher hint = HINT.matcher(hints);
        while (hint.find()) {
            int start = x + TextWidth.width(hints.substring(0, hint.start()));
            mark(row.region(start, 0, TextWidth.width(hint.group()), 1), hint.group());
        }
        return row.write(x, 0, hints, style);
    }

    private static void mark(Canvas place, String hint) {
        int colon = hint.indexOf(':', 1);
        String names = colon < 0 ? hint : hint.substring(0, colon);
        Matcher word = WORD.matcher(names);
        while (word.find()) {
            // With no colon a single character may be anything, such as the end of a clipped hint.
            Optional<Key> key = colon < 0 ? Optional.ofNullable(NAMED.get(word.group())) : key(word.group());
            if (key.isPresent()) {
                int start = TextWidth.width(names.substring(0, word.start()));
                place.region(start, 0, key.get() instanceof Key.Arrow ? 1 : place.width(), 1)
                        .onClick(key.get());
            }
        }
    }

    /** Makes a click on a canvas do what its sentence asks for, such as "Press R.", if that is a key. */
    public static void markPrompt(Canvas canvas, String sentence) {
        Matcher prompt = PROMPT.matcher(sentence);
        if (prompt.lookingAt()) {
            key(prompt.group(1)).ifPresent(canvas::onClick);
        }
    }

    /** Returns the key of this name. */
    public static Optional<Key> key(String name) {
        return Optional.ofNullable(NAMED.get(name))
                .or(() -> name.length() == 1
                        ? Optional.of(new Key.Typed(Character.toLowerCase(name.charAt(0))))
                        : Optional.empty());
    }
}
