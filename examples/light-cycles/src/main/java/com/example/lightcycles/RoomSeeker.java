package com.example.lightcycles;

import com.example.lightcycles.Grid.Cycle;
import com.example.lightcycles.Grid.Heading;
import com.example.lightcycles.LightCycles.Steer;
import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.protocol.Level;
import java.util.random.RandomGenerator;

/** Rides straight on until it sees something ahead, and then takes the way with the most room. */
final class RoomSeeker implements Bot<Steer, Grid> {
    private final int sight;
    private final RandomGenerator random;

    RoomSeeker(Level level, RandomGenerator random) {
        this.sight = switch (level) {
            case EASY -> 2;
            case NORMAL -> 3;
            case HARD -> 5;
        };
        this.random = random;
    }

    @Override
    public Steer move(Grid grid, int seat, Budget budget) {
        Cycle cycle = grid.cycles().get(seat);
        Heading best = cycle.heading();
        for (Heading to : Heading.values()) {
            int gain = room(grid, cycle, to) - room(grid, cycle, best);
            if (gain > 0 || (gain == 0 && best != cycle.heading() && random.nextBoolean())) {
                best = to;
            }
        }
        return new Steer(best);
    }

    private int room(Grid grid, Cycle cycle, Heading to) {
        int cells = 0;
        while (cells < sight && grid.isOpen(cycle.x() + to.dx * (cells + 1), cycle.y() + to.dy * (cells + 1))) {
            cells++;
        }
        return cells;
    }
}
