package dev.parlour.cli.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private final Canvas canvas = new Canvas(10, 3, true);

    @Test
    void aRegionCutsOffWhatIsDrawnOutsideIt() {
        canvas.region(2, 1, 4, 1).write(-1, 0, "abcdefg", TextStyle.PLAIN);
        canvas.region(2, 1, 4, 1).write(0, 1, "below", TextStyle.PLAIN);
        assertThat(canvas).hasToString("\n  bcde\n");
    }

    @Test
    void halfOfAWideCharacterIsNeverShown() {
        canvas.write(0, 0, "日本語", TextStyle.PLAIN);
        canvas.write(1, 0, "xy", TextStyle.PLAIN);
        canvas.write(7, 1, "日本", TextStyle.PLAIN);
        assertThat(canvas).hasToString(" xy 語\n       日\n");
    }

    @Test
    void textCannotGiveOrdersToTheTerminal() {
        canvas.write(0, 0, "\u001B[2J\u009B1m\u0007\u202Ea\rb", TextStyle.PLAIN);
        assertThat(canvas.lines(true).get(0).toAnsi()).isEqualTo("[2J1ma b  ");
    }

    @Test
    void aTerminalWithoutUnicodeGetsTheNearestAscii() {
        Canvas plain = new Canvas(10, 3, false);
        plain.frame("", TextStyle.PLAIN).write(0, 0, "é→日…", TextStyle.PLAIN);
        assertThat(plain).hasToString("+--------+\n| e>?.   |\n+--------+\n");
    }

    @Test
    void emojiAndAccentsAreKeptWhole() {
        canvas.write(0, 0, "🇬🇧👩‍🚀👍🏽कुन", TextStyle.PLAIN);
        canvas.write(7, 1, "🇬🇧🇫🇷", TextStyle.PLAIN);
        assertThat(canvas).hasToString("🇬🇧👩‍🚀👍🏽कुन\n       🇬🇧\n");
        Canvas plain = new Canvas(10, 1, false);
        plain.write(0, 0, "🇬🇧👩‍🚀", TextStyle.PLAIN);
        assertThat(plain).hasToString("GB?\n");
    }

    @Test
    void withoutColourOnlyTheMarksRemain() {
        canvas.write(0, 0, "a", TextStyle.BAD.on(17).bold());
        assertThat(canvas.lines(false).get(0).toAnsi()).startsWith("\u001B[1ma\u001B[0m ");
    }

    @Test
    void everyRowKeepsItsWidthWhateverIsWritten() {
        int[] awkward =
                "a 日😀\u0301\u200D\uFE0F\u001B\t\n🇸🏽\uD800".codePoints().toArray();
        Random random = new Random(6);
        for (int round = 0; round < 1000; round++) {
            int[] text = random.ints(5, 0, awkward.length)
                    .map(index -> awkward[index])
                    .toArray();
            canvas.write(random.nextInt(14) - 3, random.nextInt(3), new String(text, 0, text.length), TextStyle.BOLD);
            assertThat(canvas.lines(true))
                    .extracting(line -> TextWidth.width(line.toString()))
                    .containsOnly(10);
        }
    }
}
