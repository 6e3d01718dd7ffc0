package dev.parlour.server.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatingTest {
    @Test
    void glickmansWorkedExampleComesOutRight() {
        Rating after = new Rating(1500, 200, 0.06)
                .after(List.of(
                        new Rating.Outcome(new Rating(1400, 30, 0.06), 1),
                        new Rating.Outcome(new Rating(1550, 100, 0.06), 0),
                        new Rating.Outcome(new Rating(1700, 300, 0.06), 0)));

        assertThat(after.rating()).isCloseTo(1464.05, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void eachWholeIdleDayAddsTheVolatilityToTheDeviationUpToThatOfANewPlayer() {
        Rating rating = new Rating(1700, 60, 0.06);

        assertThat(rating.afterIdle(Duration.ofHours(23))).isEqualTo(rating);
        assertThat(rating.afterIdle(Duration.ofDays(-3))).isEqualTo(rating);
        assertThat(rating.afterIdle(Duration.ofDays(1)).deviation()).isCloseTo(60.90, within(0.01));
        assertThat(rating.afterIdle(Duration.ofDays(100)).deviation()).isCloseTo(120.27, within(0.01));
        assertThat(rating.afterIdle(Duration.ofDays(5_000))).isEqualTo(new Rating(1700, 350, 0.06));
    }

    @Test
    void aRatingIsProvisionalFromTheDayThatItsDeviationIsShownAsOver110() {
        for (double deviation = 30; deviation < 110.5; deviation += 0.37) {
            Rating rating = new Rating(1500, deviation, 0.06);
            Rating before = rating.afterIdle(rating.idleUntilProvisional().minusMillis(1));
            Rating after = rating.afterIdle(rating.idleUntilProvisional());

            assertThat(List.of(before.isProvisional(), before.shownDeviation() > 110))
                    .containsOnly(false);
            assertThat(List.of(after.isProvisional(), after.shownDeviation() > 110))
                    .containsOnly(true);
        }
    }

    @Test
    void aGreatUpsetRaisesTheRatingAndItsVolatility() {
        Rating after = new Rating(1000, 40, 0.06).after(List.of(new Rating.Outcome(new Rating(2800, 40, 0.06), 1)));

        assertThat(after.rating()).isBetween(1005.0, 1015.0);
        assertThat(after.volatility()).isGreaterThan(0.06);
    }
}
