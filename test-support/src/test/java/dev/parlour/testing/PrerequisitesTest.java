package dev.parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class PrerequisitesTest {
    private static final Map<String, String> MUST_RUN = Map.of("PARLOUR_TESTS_MUST_RUN", "1");

    @TempDir
    private Path folder;

    @Test
    void aFileIsFoundInTheUsualFolderOrTheNamedOne() throws IOException {
        Path file = Files.createFile(folder.resolve("games.pgn"));

        assertThat(Prerequisites.data("games.pgn", folder, MUST_RUN)).isEqualTo(file);
        assertThat(Prerequisites.data(
                        "games.pgn", folder.resolve("absent"), Map.of("PARLOUR_TEST_DATA", folder.toString())))
                .isEqualTo(file);
    }

    @Test
    void aFileMissingFromTheFolderFailsWhereTestsMustRunAndSkipsElsewhere() {
        assertThatThrownBy(() -> Prerequisites.data("games.pgn", folder, MUST_RUN))
                .isInstanceOf(AssertionFailedError.class)
                .hasMessageContaining("games.pgn");
        assertThatThrownBy(() -> Prerequisites.data("games.pgn", folder, Map.of()))
                .isInstanceOf(TestAbortedException.class);
    }

    @Test
    void aMachineWithNoDataSkipsUnlessItNamesAFolder() {
        Path absent = folder.resolve("absent");
        Map<String, String> named = Map.of("PARLOUR_TESTS_MUST_RUN", "1", "PARLOUR_TEST_DATA", absent.toString());

        assertThatThrownBy(() -> Prerequisites.data("games.pgn", absent, MUST_RUN))
                .isInstanceOf(TestAbortedException.class);
        assertThatThrownBy(() -> Prerequisites.data("games.pgn", absent, named))
                .isInstanceOf(AssertionFailedError.class);
    }
}
