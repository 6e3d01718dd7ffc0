package dev.parlour.cli.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.client.ServerAddress;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickMeterTest {
    private static final long MILLI = 1_000_000;

    private final LoadCounters counters = new LoadCounters();
    private final TickMeter meter = new TickMeter(counters, 10, 7, 0);

    private LoadReport.TickCounts counts() {
        Rules rules = Catalog.installed().find("snakes").orElseThrow();
        var create = new ClientMessage.Create("snakes", null, null, null, null, null, null);
        return counters.report(new LoadPlan(ServerAddress.parse("localhost"), rules, create, 1, null, 1), 1)
                .ticks();
    }

    @Test
    void ticksThatNeverComeAreStillDue() {
        meter.arrived(8, 100 * MILLI);
        meter.countDue(1000 * MILLI);

        assertThat(List.of(counts().run(), counts().due())).containsExactly(1L, 10L);
    }

    @Test
    void aTickWithNoUpdateOfItsOwnIsAsLateAsTheUpdateThatHoldsIt() {
        meter.arrived(10, 350 * MILLI);

        assertThat(List.of(counts().run(), counts().due())).containsExactly(3L, 3L);
        assertThat(counts().lateMillis().max()).isBetween(249.0, 251.0);
    }

    @Test
    void aLateFirstTickHidesNoLaterLateness() {
        meter.arrived(8, 60 * MILLI);
        meter.arrived(9, 190 * MILLI);

        assertThat(counts().lateMillis().max()).isBetween(29.0, 31.0);
    }
}
