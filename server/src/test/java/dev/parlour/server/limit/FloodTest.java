package dev.parlour.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloodTest {
    private static final long MINUTE = 60_000;

    private final ManualTime time = new ManualTime();
    private final ReadThrottle throttle = new Limits(new LimitOptions(), false, time)
            .arrive(InetAddress.getLoopbackAddress(), () -> {})
            .throttle();

    @Test
    void theConnectionsOfAnAddressShareOneRateOfBigMessages() {
        Limits limits = new Limits(new LimitOptions(), false, time);
        ReadThrottle first =
                limits.arrive(InetAddress.getLoopbackAddress(), () -> {}).throttle();
        ReadThrottle second =
                limits.arrive(InetAddress.getLoopbackAddress(), () -> {}).throttle();

        assertThat(first.frame(5 << 20, true)).isZero();
        assertThat(second.frame(100, false)).isZero();
        assertThat(second.frame(1 << 20, true)).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 900})
    void aFloodIsFoundAsSoonHoweverLateTheServerComesBackToIt(int lateMillis) {
        Queue<Runnable> loop = new ArrayDeque<>();
        while (time.millis() < MINUTE) {
            long wait = throttle.frame(20, false);
            if (wait > 0) {
                if (throttle.isFlood(wait, 64 << 10)) {
                    break;
                }
                throttle.resumeAfter(wait, loop::add, () -> {});
                time.advance(Duration.ofMillis(wait + lateMillis));
                loop.remove().run();
            }
        }
        assertThat(time.millis()).isBetween(10_000L, 15_000L);
    }
}
