package dev.parlour.server.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UptimeTest {
    private final ManualTime real = new ManualTime();
    private final Uptime uptime = new Uptime(real);

    @BeforeEach
    void start() {
        uptime.run();
    }

    @Test
    void theClockStopsWhenItsLeaseRunsOutAndGoesOnFromThere() {
        uptime.runAtMost(1_000);
        assertThat(readingAfter(60_000)).isEqualTo(1_000);

        uptime.runAtMost(1_000);
        assertThat(readingAfter(300)).isEqualTo(1_300);
    }

    @Test
    void aLeaseThatIsRenewedInTimeLosesNothing() {
        uptime.runAtMost(1_000);
        readingAfter(900);
        uptime.runAtMost(1_000);

        assertThat(readingAfter(900)).isEqualTo(1_800);
    }

    @Test
    void aLeaseDoesNotStartAClockThatTheStoreHasStopped() {
        uptime.stopAt(7);
        uptime.runAtMost(1_000);

        assertThat(readingAfter(500)).isEqualTo(7);
    }

    @Test
    void theStoresReturnDoesNotStartAClockWhoseLeaseHasRunOut() {
        uptime.runAtMost(1_000);
        uptime.stopAt(7);
        readingAfter(5_000);
        uptime.run();

        assertThat(readingAfter(500)).isEqualTo(7);
    }

    private long readingAfter(long millis) {
        real.advance(Duration.ofMillis(millis));
        return uptime.millis();
    }
}
