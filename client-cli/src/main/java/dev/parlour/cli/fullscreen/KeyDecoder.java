package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jline.utils.NonBlockingReader;

/**
 * Turns what a terminal sends into keys and mouse reports. JLine's key maps would pass on an unknown sequence as
 * Escape and some letters, which here would close the page and type them, so every sequence is read to its end.
 */
final class KeyDecoder {

    private static final int ESCAPE = 0x1B;
    private static final int CTRL_A = 1;
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int CTRL_E = 5;
    private static final int CTRL_G = 7;
    private static final int CTRL_K = 11;
    private static final int CTRL_U = 21;
    private static final int CTRL_W = 23;
    private static final int DELETE = 0x7F;
    private static final long KEY_MILLIS = 100;
    private static final long SEQUENCE_MILLIS = 40;

    /** How long to wait for the rest of a sequence, which a slow connection may deliver in pieces. */
    private static final long SPLIT_MILLIS = 500;

    private static final int UNDECODABLE = 0xFFFD;
    private static final long PASTE_MILLIS = 2_000;
    private static final int LONGEST_SEQUENCE = 32;
    private static final int LONGEST_PASTE = 2 << 20;
    private static final String PASTE_BEGINS = "200~";
    private static final String PASTE_ENDS = "\u001B[201~";

    private final NonBlockingReader in;
    private final LongSupplier clock;
    private final KeyRepeatDetector repeats = new KeyRepeatDetector();

    private final Consumer<MouseReport> mouse;

    /** Whether the last key was Escape, and so may have been the start of a report whose rest came late. */
    private boolean afterEscape;

    /** Makes a decoder that passes mouse reports to {@code mouse} as it comes to them. */
    KeyDecoder(NonBlockingReader in, LongSupplier clock, Consumer<MouseReport> mouse) {
        this.in = in;
        this.clock = clock;
        this.mouse = mouse;
    }

    /**
     * Waits briefly for a key, and returns nothing if none comes or it has no meaning here.
     *
     * @throws EOFException at Ctrl-C, Ctrl-D and the end of input
     */
    Optional<Keystroke> read() throws IOException {
        // A read with no limit would keep the terminal from closing until the next key.
        int first = in.read(KEY_MILLIS);
        if (first == NonBlockingReader.READ_EXPIRED) {
            return Optional.empty();
        }
        boolean lateReport = afterEscape && first == '[' && in.peek(SEQUENCE_MILLIS) == '<';
        Optional<Key> key = lateReport ? sequence(first) : key(first);
        afterEscape = key.equals(Optional.of(Key.Named.ESCAPE));
        if (key.isEmpty()) {
            repeats.interrupt();
        }
        return key.map(known -> repeats.stroke(known, clock.getAsLong()));
    }

    private Optional<Key> key(int first) throws IOException {
        return switch (first) {
            case NonBlockingReader.EOF, CTRL_C, CTRL_D -> throw new EOFException();
            case ESCAPE -> escape();
            case '\r', '\n' -> Optional.of(Key.Named.ENTER);
            case '\t' -> Optional.of(Key.Named.TAB);
            case '\b', DELETE -> Optional.of(Key.Named.BACKSPACE);
            case CTRL_A -> Optional.of(Key.Named.HOME);
            case CTRL_E -> Optional.of(Key.Named.END);
            case CTRL_G -> Optional.of(Key.Named.GO);
            case CTRL_K -> Optional.of(Key.Named.DELETE_TO_END);
            case CTRL_U -> Optional.of(Key.Named.DELETE_TO_START);
            case CTRL_W -> Optional.of(Key.Named.DELETE_WORD);
            default ->
                typed(
                        Character.isHighSurrogate((char) first)
                                ? Character.toCodePoint((char) first, (char) in.read())
                                : first);
        };
    }

    private static Optional<Key> typed(int glyph) {
        return Character.isValidCodePoint(glyph) && !Character.isISOControl(glyph) && glyph != UNDECODABLE
                ? Optional.of(new Key.Typed(glyph))
                : Optional.empty();
    }

    private Optional<Key> escape() throws IOException {
        int second = in.peek(SEQUENCE_MILLIS);
        if (second == DELETE) {
            // This is Alt with Backspace.
            in.read();
            return Optional.of(Key.Named.DELETE_WORD);
        }
        if (second != '[' && second != 'O') {
            return Optional.of(Key.Named.ESCAPE);
        }
        return sequence(in.read());
    }

    /** Reads what follows Escape and a bracket or an O. */
    private Optional<Key> sequence(int introducer) throws IOException {
        String sequence = readWhile(KeyDecoder::goesOn);
        if (introducer == '[' && sequence.endsWith("M") && !sequence.startsWith("<")) {
            if (sequence.length() == 1) {
                MouseReport.ofX10(readWhile(code -> code.length() < 3)).ifPresent(mouse);
            }
            return Optional.empty();
        }
        MouseReport.ofSgr(sequence).ifPresent(mouse);
        // Shift and the like add numbers before the letter.
        return Optional.ofNullable(
                switch (sequence.replaceFirst("^[\\d;]+(?=[A-Z])", "")) {
                    case "A" -> Key.Arrow.UP;
                    case "B" -> Key.Arrow.DOWN;
                    case "C" -> Key.Arrow.RIGHT;
                    case "D" -> Key.Arrow.LEFT;
                    case "M" -> Key.Named.ENTER;
                    case "H", "1~", "7~" -> Key.Named.HOME;
                    case "F", "4~", "8~" -> Key.Named.END;
                    case "3~" -> Key.Named.DELETE;
                    case "5~" -> Key.Named.PAGE_UP;
                    case "6~" -> Key.Named.PAGE_DOWN;
                    case PASTE_BEGINS -> paste();
                    default -> null;
                });
    }

    /** Reads until the text is complete. A control character is left unread: it begins the next key or report. */
    private String readWhile(Predicate<CharSequence> incomplete) throws IOException {
        StringBuilder text = new StringBuilder();
        while ((text.isEmpty() || incomplete.test(text)) && in.peek(SPLIT_MILLIS) >= ' ') {
            text.append((char) in.read());
        }
        return text.toString();
    }

    /** The Linux console alone puts a second bracket into its function keys. */
    private static boolean goesOn(CharSequence sequence) {
        char last = sequence.charAt(sequence.length() - 1);
        return (last == '[' && sequence.length() == 1) || (last < '@' && sequence.length() < LONGEST_SEQUENCE);
    }

    /** Terminals send a pasted line break as a carriage return. */
    private Key paste() throws IOException {
        StringBuilder text = new StringBuilder();
        int matched = 0;
        while (matched < PASTE_ENDS.length()) {
            int next = in.read(PASTE_MILLIS);
            if (next < 0) {
                break;
            }
            matched = next == PASTE_ENDS.charAt(matched) ? matched + 1 : next == ESCAPE ? 1 : 0;
            if (text.length() < LONGEST_PASTE) {
                text.append((char) next);
            }
        }
        return new Key.Pasted(text.toString().replace(PASTE_ENDS, "").replaceAll("\r\n?", "\n"));
    }
}
