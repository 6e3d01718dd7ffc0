package dev.parlour.games.chess.pgn;

import java.io.IOException;
import java.io.Reader;

/** A reader with bounded lookahead. Every line end reads as a line feed, and all other white space as a space. */
final class LookaheadReader {
    static final int END = -1;
    static final int WINDOW = 4096;

    private final Reader in;
    private final char[] buffer = new char[4 * WINDOW];
    private int at;
    private int filled;
    private boolean drained;
    private boolean lineStart = true;

    LookaheadReader(Reader in) {
        this.in = in;
    }

    /** Gives the character so far ahead, within the window, or {@link #END}. */
    int peek(int ahead) throws IOException {
        while (at + ahead >= filled && !drained) {
            refill();
        }
        return at + ahead < filled ? buffer[at + ahead] : END;
    }

    int take() throws IOException {
        int next = peek(0);
        if (next != END) {
            at++;
            lineStart = next == '\n' || (lineStart && next == ' ');
        }
        return next;
    }

    /** Says whether the line has held only blanks so far. */
    boolean atLineStart() {
        return lineStart;
    }

    /** Skips to just after a character, or to the end of the line if that comes first. */
    void skipPast(char last) throws IOException {
        int next = take();
        while (next != last && next != '\n' && next != END) {
            next = take();
        }
    }

    /** Gives the offset of the first character, from an offset on, that is not a space. */
    int afterSpaces(int from) throws IOException {
        int ahead = from;
        while (ahead < WINDOW && peek(ahead) == ' ') {
            ahead++;
        }
        return ahead;
    }

    private void refill() throws IOException {
        if (filled == buffer.length) {
            System.arraycopy(buffer, at, buffer, 0, filled - at);
            filled -= at;
            at = 0;
        }
        int count = in.read(buffer, filled, buffer.length - filled);
        drained = count < 0;
        for (int i = 0; i < count; i++, filled++) {
            buffer[filled] = plain(buffer[filled]);
        }
    }

    private static char plain(char c) {
        // In concatenated files a byte order mark begins a new file, so it counts as a line break.
        if ("\n\r\u0085\u2028\u2029\uFEFF".indexOf(c) >= 0) {
            return '\n';
        }
        return c < ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT ? ' ' : c;
    }
}
