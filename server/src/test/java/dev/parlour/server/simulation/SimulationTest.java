package dev.parlour.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import dev.parlour.server.testing.CapturedLog;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SimulationTest {
    private static final long FIRST_SEED = Long.getLong("simulation.seed", 0);
    private static final long RUNS = Long.getLong("simulation.runs", 1_200);

    /** Games are broken on purpose, and each would log a stack trace. */
    @AutoClose
    private final CapturedLog silenced = new CapturedLog("dev.parlour.server.host", Level.OFF);

    @Test
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void everyInvariantHoldsWhateverHappens() {
        LongStream.range(FIRST_SEED, FIRST_SEED + RUNS).forEach(Simulation::run);
    }

    @Test
    void theRunsReachEveryGameAndEveryKindOfEnd() {
        assertThat(LongStream.range(0, 300)
                        .mapToObj(Simulation::run)
                        .flatMap(run -> run.eventKinds().stream())
                        .distinct())
                .contains("tally", "sealed-bids", "battleship", "metronome", "bot", "rematch", "rated")
                .contains(
                        "stand-ins",
                        "knockout",
                        "night",
                        "teams",
                        "early start",
                        "timer",
                        "forfeited",
                        "stand-in",
                        "return",
                        "most_points")
                .contains("hundred", "highest_bid", "resigned", "agreed", "timeout", "abandoned", "aborted", "expired");
    }

    @Test
    void aSeedGivesTheSameRunAgain() {
        for (long seed = 0; seed < 30; seed++) {
            assertThat(Simulation.run(seed).last(Integer.MAX_VALUE))
                    .isEqualTo(Simulation.run(seed).last(Integer.MAX_VALUE));
        }
    }
}
