package dev.parlour.server.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SoakIT {
    private static final int STAGE = 10_000;

    @Test
    void aHundredThousandGamesLeaveNoMoreBehindThanTenThousand(@TempDir Path folder) throws IOException {
        try (MonitoredServer server = new MonitoredServer(folder)) {
            ResourceUsage early = stage(server, STAGE);
            ResourceUsage late = early;
            for (int games = 2 * STAGE; games <= 10 * STAGE; games += STAGE) {
                late = stage(server, games);
            }

            assertThat(late.heap()).isCloseTo(early.heap(), withinPercentage(10));
            assertThat(late.direct()).isCloseTo(early.direct(), withinPercentage(10));
            assertThat(late.threads()).isCloseTo(early.threads(), withinPercentage(10));
            assertThat(late.descriptors()).isCloseTo(early.descriptors(), withinPercentage(10));
            server.assertNoErrorLogged();
        }
    }

    private static ResourceUsage stage(MonitoredServer server, int gamesInAll) throws IOException {
        assertThat(ChurningGuests.play(server.port(), STAGE, 100)).isEqualTo(STAGE);
        await().atMost(Duration.ofMinutes(1)).until(() -> server.usage().rooms() == 0);
        ResourceUsage usage = server.usage();
        System.out.printf("%,d games: %s%n", gamesInAll, usage);
        return usage;
    }
}
