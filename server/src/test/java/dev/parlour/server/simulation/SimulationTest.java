package dev.parlour.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import dev.parlour.server.testing.CapturedLog;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SimulationTest {
    private static final long FIRST_SEED = Long.getLong("simulation.seed", 0);
    private static final long DEFAULT_RUNS = 1_200;
    private static final long RUNS = Long.getLong("simulation.runs", DEFAULT_RUNS);
    private static final List<String> KINDS = List.of("""
            tally,sealed-bids,battleship,metronome,stand-ins,knockout,night,race,race-on-ticks
            bot,rematch,rated,teams,early start,timer,forfeited,stand-in,return,tick,countdown,takeback,tournament
            most_points,hundred,highest_bid,finish,resigned,agreed,timeout,abandoned,aborted,expired,no_show
            """.split("[,\n]"));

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
        Set<String> missing = new HashSet<>(KINDS);
        for (long seed = 0; seed < DEFAULT_RUNS && !missing.isEmpty(); seed++) {
            missing.removeAll(Simulation.run(seed).eventKinds());
        }

        assertThat(missing).isEmpty();
    }

    @Test
    void aSeedGivesTheSameRunAgain() {
        for (long seed = 0; seed < 30; seed++) {
            assertThat(Simulation.run(seed).last(Integer.MAX_VALUE))
                    .isEqualTo(Simulation.run(seed).last(Integer.MAX_VALUE));
        }
    }
}
