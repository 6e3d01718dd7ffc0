package dev.parlour.cli.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingPumpReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyDecoderTest {
    private static final String ESC = "\u001B";

    /** Gives the keys before a Ctrl-C. */
    private static List<Key> keys(String sent) throws IOException {
        List<Key> keys = new ArrayList<>();
        try (NonBlockingPumpReader in = NonBlocking.nonBlockingPumpReader()) {
            in.getWriter().write(sent + "\u0003");
            KeyDecoder keyboard = new KeyDecoder(in, () -> 0, report -> {});
            while (true) {
                keyboard.read().map(Keystroke::key).ifPresent(keys::add);
            }
        } catch (EOFException e) {
            return keys;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"[A", "OA", "[1;2A"})
    void anArrowIsKnownInEachOfItsForms(String sequence) throws IOException {
        assertThat(keys(ESC + sequence)).containsExactly(Key.Arrow.UP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[15~", "OP", "[[A", "[Z", "[<0;12;7M", "[?1;2c"})
    void anUnknownSequenceTypesNothing(String sequence) throws IOException {
        assertThat(keys(ESC + sequence + "x")).containsExactly(new Key.Typed('x'));
    }

    @Test
    void escapeDoesNotSwallowTheNextKey() throws IOException {
        assertThat(keys(ESC + ESC + "[B" + ESC + "😀"))
                .containsExactly(Key.Named.ESCAPE, Key.Arrow.DOWN, Key.Named.ESCAPE, new Key.Typed(0x1F600));
    }

    @Test
    void nothingInAPasteIsAKey() throws IOException {
        assertThat(keys(ESC + "[200~a\rb\r\n\u0003" + ESC + ESC + "[201~\r"))
                .containsExactly(new Key.Pasted("a\nb\n\u0003" + ESC), Key.Named.ENTER);
    }

    @Test
    void controlDEndsTheInput() throws IOException {
        assertThat(keys("a\u0002\u0004b")).containsExactly(new Key.Typed('a'));
    }

    @Test
    void theEditingKeysAreThoseOfAShell() throws IOException {
        assertThat(keys("\u0001\u0005\u0017\u0015\u000B" + ESC + "[3~" + ESC + "\u007F"))
                .containsExactly(
                        Key.Named.HOME,
                        Key.Named.END,
                        Key.Named.DELETE_WORD,
                        Key.Named.DELETE_TO_START,
                        Key.Named.DELETE_TO_END,
                        Key.Named.DELETE,
                        Key.Named.DELETE_WORD);
    }

    @ParameterizedTest
    @CsvSource({
        "doubled, 0 150, -r",
        "held, 0 660 693 726 759 792, -rrrrr",
        "deliberate, 0 800 1600, ---",
        "drummed, 0 300 600 900, -rr-"
    })
    void aRepeatIsToldFromAFreshPressByItsTiming(String manner, String times, String expected) {
        KeyRepeatDetector repeats = new KeyRepeatDetector();
        StringBuilder found = new StringBuilder();
        for (String time : times.split(" ", -1)) {
            found.append(repeats.stroke(Key.Named.ENTER, Long.parseLong(time)).repeat() ? 'r' : '-');
        }
        assertThat(found).as(manner).hasToString(expected);
    }
}
