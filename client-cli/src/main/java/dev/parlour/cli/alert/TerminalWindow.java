package dev.parlour.cli.alert;

import java.io.PrintWriter;
import java.util.regex.Pattern;

/** A terminal's bell and its window's title. Closing it puts the old title back. */
final class TerminalWindow implements AutoCloseable {
    private static final String BELL = "\u0007";
    private static final String PUSH_TITLE = "\u001B[22;2t";
    private static final String POP_TITLE = "\u001B[23;2t";
    private static final int LONGEST_TITLE = 80;

    /** These terminals have no title, and some would print the sequence that sets one. */
    private static final Pattern UNTITLED = Pattern.compile("|dumb.*|linux.*|vt\\d.*|cons\\d.*|eterm.*");

    /** A control character could end the sequence early, and have the rest of the title obeyed. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private final PrintWriter out;
    private final boolean titled;
    private String title = "";

    /** Takes the terminal's type as {@code TERM} gives it. */
    TerminalWindow(PrintWriter out, String type) {
        this.out = out;
        titled = !UNTITLED.matcher(type).matches();
    }

    void ring() {
        write(BELL);
    }

    void setTitle(String next) {
        if (titled && !next.equals(title)) {
            write((title.isEmpty() ? PUSH_TITLE : "") + titleSequence(next));
            title = next;
        }
    }

    /** A terminal that keeps no stack of titles is left with an empty one, and then shows its default. */
    @Override
    public void close() {
        if (!title.isEmpty()) {
            write(titleSequence("") + POP_TITLE);
            title = "";
        }
    }

    private static String titleSequence(String text) {
        StringBuilder sequence = new StringBuilder("\u001B]2;");
        UNPRINTABLE
                .matcher(text)
                .replaceAll(" ")
                .codePoints()
                .limit(LONGEST_TITLE)
                .forEach(sequence::appendCodePoint);
        return sequence.append("\u001B\\").toString();
    }

    /** One write, so that it cannot fall inside what another thread is drawing. */
    private void write(String sequence) {
        out.write(sequence);
        out.flush();
    }
}
