package dev.parlour.cli.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UciSearchTest {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final ThinkingLimit USUAL = new ThinkingLimit(null, null, PATIENCE);

    private static UciSearch search(String go, long stopAfter) {
        return new UciSearch(go, Duration.ofMillis(stopAfter));
    }

    @ParameterizedTest
    @CsvSource({
        "10, 0, 10000, 9000, go wtime 9000 btime 8000 winc 0 binc 0, 8500",
        "3, 1, 3000, 3000, go wtime 2250 btime 2250 winc 1000 binc 1000, 2625",
        "10, 0, 5000, 800, go wtime 4000 btime 80 winc 0 binc 0, 440",
        "10, 0, 0, 5, go wtime 1 btime 1 winc 0 binc 0, 3"
    })
    void bothClocksKeepAMarginForLagAndStopComesBeforeTheFlag(
            int initial, int increment, long white, long black, String go, long stopAfter) {
        assertThat(UciSearch.of(USUAL, new TimeControl(initial, increment), List.of(white, black), 1))
                .isEqualTo(search(go, stopAfter));
    }

    @Test
    void aMoveTimeIsCutToWhatTheClockCanSpare() {
        ThinkingLimit limit = new ThinkingLimit(Duration.ofSeconds(5), null, PATIENCE);

        assertThat(UciSearch.of(limit, new TimeControl(10, 0), List.of(4000L, 9000L), 0))
                .isEqualTo(search("go wtime 3000 btime 8000 winc 0 binc 0 movetime 100", 350));
    }

    @Test
    void halfOfAClockForEachMoveIsUsed() {
        assertThat(UciSearch.of(USUAL, TimeControl.ofPerMove(1), List.of(600L, 1000L), 0))
                .isEqualTo(search("go movetime 300", 450));
    }

    @Test
    void aSearchWithNoClockIsStoppedSoonAfterItsMoveTime() {
        assertThat(UciSearch.of(USUAL, null, null, 0)).isEqualTo(search("go movetime 500", 750));
    }

    @Test
    void aSearchForNodesHasAllThePatienceToReachThem() {
        assertThat(UciSearch.of(new ThinkingLimit(null, 5000L, PATIENCE), null, null, 0))
                .isEqualTo(search("go nodes 5000", 10_500));
    }
}
