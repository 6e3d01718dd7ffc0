package dev.parlour.cli.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.MouseReport.Action;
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

class MouseReportTest {
    private static final String ESC = "\u001B";
    private static final Key X = new Key.Typed('x');

    private final NonBlockingPumpReader in = NonBlocking.nonBlockingPumpReader();
    private final List<Object> decoded = new ArrayList<>();
    private final KeyDecoder decoder = new KeyDecoder(in, () -> 0, decoded::add);

    /** Gives the reports and keys in a text. */
    private List<Object> decode(String sent) throws IOException {
        in.getWriter().write(sent + "\u0003");
        try (in) {
            while (true) {
                decoder.read().ifPresent(stroke -> decoded.add(stroke.key()));
            }
        } catch (EOFException e) {
            return decoded;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "[<0;1;1M, PRESS, 0, 0",
        "[<16;400;120M, PRESS, 399, 119",
        "[<32;5;6M, DRAG, 4, 5",
        "[<0;-3;6m, RELEASE, -4, 5",
        "[<2;5;6M, RIGHT_PRESS, 4, 5",
        "[<65;5;6M, WHEEL_DOWN, 4, 5",
        "[M 1q, PRESS, 16, 80",
        "[M#!!, RELEASE, 0, 0"
    })
    void aReportIsReadInEitherFormat(String sequence, Action action, int x, int y) throws IOException {
        assertThat(decode(ESC + sequence + "x")).containsExactly(new MouseReport(action, x, y), X);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[<1;5;6M", "[<2;5;6m", "[<35;5;6M", "[<0;5M", "[<0;99999999999;1M", "[32;5;6M", "[M \uFFFD1"})
    void anyOtherReportDoesNothing(String sequence) throws IOException {
        assertThat(decode(ESC + sequence + "x")).containsExactly(X);
    }

    @Test
    void aReportThatIsCutShortLeavesTheNextWhole() throws IOException {
        assertThat(decode(ESC + "[<0;1" + ESC + "[M " + ESC + "[<0;2;3M"))
                .containsExactly(new MouseReport(Action.PRESS, 1, 2));
    }

    @Test
    void aReportThatComesLongAfterItsEscapeTypesNothing() throws IOException {
        in.getWriter().write(ESC);
        decoder.read();
        assertThat(decode("[<0;2;3Mx")).containsExactly(new MouseReport(Action.PRESS, 1, 2), X);
    }

    @Test
    void theKeypadsEnterIsNoReport() throws IOException {
        assertThat(decode(ESC + "OMx")).containsExactly(Key.Named.ENTER, X);
    }
}
