package dev.parlour.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.TimeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class ClockParserTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/typed-clocks.csv", delimiter = ';', quoteCharacter = '\'')
    void aClockIsReadAsPeopleWriteIt(String typed, String expected) {
        if (expected.endsWith("a move")) {
            assertThat(TimeText.clock(ClockParser.typed(typed))).isEqualTo(expected);
        } else {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ClockParser.typed(typed))
                    .withMessageContaining(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"300+2, 300+2", "60, 60+0", "60/MOVE, 1/60", "1/30, 1/30", "5m+2, 300+2", "3d/move, 1/259200"})
    void aBareNumberInTheFlagIsSeconds(String typed, String asInPgn) {
        assertThat(ClockParser.flag(typed)).hasToString(asInPgn);
    }

    @Test
    void aTypedClockJoinsTheMenuAndADamagedFileDoesNot(@TempDir Path folder) throws IOException {
        List<TimeControl> usual = new SavedClock(folder).offered();
        new SavedClock(folder).parseAndSave("7");
        assertThat(new SavedClock(folder).offered()).containsAll(usual).endsWith(new TimeControl(420, 0));

        Files.writeString(folder.resolve("clock.txt"), "soon");
        assertThat(new SavedClock(folder).offered()).isEqualTo(usual);
    }

    @Test
    void aFlagThatLooksLikeMinutesGetsAWarning() {
        assertThat(ClockParser.warning("3+2"))
                .contains("--clock counts seconds, so each side has 3 s. For minutes, write 3m+2.");
        assertThat(List.of("3s+2", "3m+2", "30+0", "300+2", "1/60"))
                .allMatch(flag -> ClockParser.warning(flag).isEmpty());
    }
}
