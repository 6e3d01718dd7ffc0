package dev.parlour.server.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
    void aGreatUpsetRaisesTheRatingAndItsVolatility() {
        Rating after = new Rating(1000, 40, 0.06).after(List.of(new Rating.Outcome(new Rating(2800, 40, 0.06), 1)));

        assertThat(after.rating()).isBetween(1005.0, 1015.0);
        assertThat(after.volatility()).isGreaterThan(0.06);
    }
}
