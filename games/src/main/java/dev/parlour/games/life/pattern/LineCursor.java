package dev.parlour.games.life.pattern;

import dev.parlour.games.files.CompressedFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;

/** A cursor over the lines of a text that are not blank. A very long line comes in pieces, to keep memory bounded. */
final class LineCursor {

    private static final int PIECE = 4 * CellCollector.LIMIT;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char DOS_END_OF_FILE = 0x1A;
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char NEXT_LINE = 0x85;
    private static final char LINE_SEPARATOR = 0x2028;

    private final Reader reader;
    private final char[] buffer = new char[8192];
    private final StringBuilder piece = new StringBuilder();
    private int at;
    private int filled;
    private boolean afterReturn;
    private boolean cut;
    private String text = "";
    private long number;
    private long blanksBefore;
    private long spacing = Long.MAX_VALUE;
    private long gaps;

    LineCursor(Reader reader) {
        this.reader = reader;
    }

    /** Gives the current line without the space around it; it is empty only at the end of the text. */
    String text() {
        return text;
    }

    boolean ended() {
        return text.isEmpty();
    }

    boolean isComment() {
        return text.startsWith("#") || text.startsWith("!");
    }

    long number() {
        return number;
    }

    long blanksBefore() {
        return blanksBefore;
    }

    int indent() {
        return piece.indexOf(text);
    }

    /** Gives how many blank lines have followed every line so far: 1 in a double-spaced text. */
    long spacing() {
        return gaps > 1 ? spacing : 0;
    }

    /** Moves to the next line, past whatever is left of this one. */
    void nextLine() {
        while (cut) {
            readPiece();
        }
        nextPiece();
    }

    /** Moves to the rest of this line if it was cut, or else to the next line. */
    void nextPiece() {
        long previous = number;
        boolean more;
        do {
            more = readPiece();
            text = piece.toString().strip();
        } while (more && text.isEmpty());
        if (ended()) {
            number = Math.max(1, previous);
        } else if (previous > 0 && number > previous) {
            blanksBefore = number - previous - 1;
            spacing = Math.min(spacing, blanksBefore);
            gaps++;
        }
    }

    private boolean readPiece() {
        number += cut ? 0 : 1;
        cut = false;
        piece.setLength(0);
        while (at < filled || fill()) {
            char c = buffer[at++];
            boolean endsPair = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (endsPair || c == BYTE_ORDER_MARK || c == DOS_END_OF_FILE) {
                continue;
            }
            if (c == '\n' || c == '\r' || c == NEXT_LINE || c == LINE_SEPARATOR) {
                return true;
            }
            if (c == 0) {
                throw new BadPatternException("This is binary data, not a Life pattern.");
            }
            piece.append(c == NO_BREAK_SPACE ? ' ' : c);
            if (piece.length() == PIECE) {
                cut = true;
                return true;
            }
        }
        return false;
    }

    private boolean fill() {
        try {
            at = 0;
            boolean first = filled == 0;
            // A terminal would wait for more if it were asked again after its end.
            filled = filled < 0 ? filled : reader.read(buffer);
            if (first && filled > 0 && CompressedFiles.beginWith(CharBuffer.wrap(buffer, 0, filled))) {
                throw new BadPatternException("This file is compressed. Unpack it, and use the pattern inside.");
            }
            return filled > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
