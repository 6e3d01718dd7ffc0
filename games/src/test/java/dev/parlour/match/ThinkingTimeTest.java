package dev.parlour.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Budget;
import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThinkingTimeTest {
    private static final Duration WANTED = Duration.ofSeconds(2);

    @Test
    void withNoClockABotTakesWhatItWants() {
        assertThat(ThinkingTime.within(WANTED, null, null, 0)).isEqualTo(WANTED);
    }

    @ParameterizedTest
    @CsvSource({"300000, 0, 2000", "8000, 0, 200", "8000, 2, 1200", "400, 10, 100", "0, 5, 0"})
    void aBotTakesOnlyWhatItsOwnClockCanSpare(long left, int increment, long millis) {
        assertThat(ThinkingTime.within(WANTED, new TimeControl(300, increment), List.of(1L, left), 1))
                .hasMillis(millis);
    }

    @Test
    void aBudgetRunsOutByTheClockAndNotByNodes() {
        AtomicLong nanos = new AtomicLong(5_000);
        Budget budget = ThinkingTime.budget(Duration.ofNanos(100), nanos::get);
        nanos.addAndGet(50);
        assertThat(budget.used(1_000_000)).isEqualTo(0.5);
        assertThat(budget.spent(1_000_000)).isFalse();
        nanos.addAndGet(50);
        assertThat(budget.spent(0)).isTrue();
    }
}
