package com.example.lightcycles;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.example.lightcycles.Grid.Cycle;
import com.example.lightcycles.Grid.Heading;
import com.example.lightcycles.LightCycles.Steer;
import dev.parlour.game.GameContract;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class LightCyclesTest extends GameContract {
    LightCyclesTest() {
        super(new LightCycles());
    }

    /** The bots never turn straight back, but a player may. */
    @Override
    protected List<Steer> sampleMoves(Payload view, int seat, RandomGenerator random) {
        return List.of(new Steer(Heading.values()[random.nextInt(4)]));
    }

    @Test
    void twoCyclesThatEnterOneCellBothCrash() {
        assertEquals(Status.ranked(List.of(1, 1), "longest_ride"), afterTicks(1, "0.1"));
    }

    @Test
    void aShieldCarriesACycleAcrossATrail() {
        assertEquals(Status.ranked(List.of(1, 2), "longest_ride"), afterTicks(2, "0+000.1"));
    }

    /** Lets two cycles ride at each other from the ends of a row, with dice that never bring a shield. */
    private static Status afterTicks(int ticks, String row) {
        LightCycles game = new LightCycles();
        List<Cycle> cycles = List.of(
                new Cycle(0, 0, Heading.RIGHT, 0, 0, false), new Cycle(row.length() - 1, 0, Heading.LEFT, 0, 0, false));
        Grid grid = new Grid(LightCycles.COUNTDOWN_TICKS, List.of(row), cycles);
        for (int tick = 0; tick < ticks; tick++) {
            grid = ((Step.Accepted<Grid>) game.tick(grid, List.of(), () -> -1)).state();
        }
        return game.status(grid);
    }
}
