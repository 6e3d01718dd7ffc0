package dev.parlour.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.testing.ManualTime;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadThrottleTest {
    private static final long MINUTE = 60_000;

    private final ManualTime time = new ManualTime();
    private final Limits limits = new Limits(new LimitOptions(), false, time);
    private final ReadThrottle throttle = newThrottle();

    private ReadThrottle newThrottle() {
        return limits.newConnection(InetAddress.getLoopbackAddress(), () -> {}).newThrottle();
    }

    @Test
    void theConnectionsOfAnAddressShareOneRateOfBigMessages() {
        ReadThrottle second = newThrottle();

        assertThat(throttle.chargeFrame(5 << 20, true)).isZero();
        assertThat(second.chargeFrame(100, false)).isZero();
        assertThat(second.chargeFrame(1 << 20, true)).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 900})
    void aFloodIsFoundAsSoonHoweverLateTheServerComesBackToIt(int lateMillis) {
        Queue<Runnable> loop = new ArrayDeque<>();
        while (time.millis() < MINUTE) {
            long wait = throttle.chargeFrame(20, false);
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
