package com.example.lightcycles;

import com.example.lightcycles.Grid.Cycle;
import com.example.lightcycles.Grid.Heading;
import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasSeatRange;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

public final class LightCycles
        implements RealTimeGame<LightCycles.Options, Grid, LightCycles.Steer, Grid>,
                HasSeatRange<LightCycles.Options>,
                HandlesForfeits<Grid>,
                HasBots<LightCycles.Options, LightCycles.Steer, Grid> {
    static final int COUNTDOWN_TICKS = 30;
    private static final int TICKS_PER_SECOND = 10;
    private static final int SIZE = 32;
    private static final double SHIELD_CHANCE = 0.1;
    private static final List<Cycle> STARTS = List.of(
            new Cycle(4, 4, Heading.RIGHT, 0, 0, false),
            new Cycle(27, 27, Heading.LEFT, 0, 0, false),
            new Cycle(27, 4, Heading.DOWN, 0, 0, false),
            new Cycle(4, 27, Heading.UP, 0, 0, false));

    public record Options() {}

    public record Steer(Heading to) {}

    public record Crashed(int seat) {}

    @Override
    public About about() {
        return new About("light-cycles", "Light cycles", "Avoid the walls and trails. A shield crosses one trail.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public int seats(Options options) {
        return STARTS.size();
    }

    @Override
    public int minSeats(Options options) {
        return 2;
    }

    @Override
    public Grid start(Setup<Options> setup) {
        List<String> empty = Collections.nCopies(SIZE, String.valueOf(Grid.FREE).repeat(SIZE));
        List<Cycle> cycles = STARTS.subList(0, setup.sitters().size());
        return new Grid(0, withTrails(empty, cycles), cycles);
    }

    @Override
    public Status status(Grid grid) {
        int[] riding = IntStream.range(0, grid.cycles().size())
                .filter(seat -> !isOut(grid, seat))
                .toArray();
        if (riding.length > 1) {
            return Status.toMove(riding);
        }
        List<Integer> scores = grid.cycles().stream()
                .map(cycle -> cycle.crashed() ? cycle.distance() : Integer.MAX_VALUE)
                .toList();
        return Status.byScore(scores, "longest_ride");
    }

    @Override
    public int ticksPerSecond(Grid grid) {
        return TICKS_PER_SECOND;
    }

    @Override
    public Step<Grid> tick(Grid grid, List<Input<Steer>> inputs, Dice dice) {
        if (grid.tick() < COUNTDOWN_TICKS) {
            return Step.to(new Grid(grid.tick() + 1, grid.rows(), grid.cycles()));
        }
        List<Cycle> moved = IntStream.range(0, grid.cycles().size())
                .mapToObj(seat -> ride(grid.cycles().get(seat), seat, inputs))
                .toList();
        List<Cycle> cycles = new ArrayList<>(moved);
        List<Crashed> crashes = new ArrayList<>();
        for (int seat = 0; seat < moved.size(); seat++) {
            if (!isOut(grid, seat)) {
                cycles.set(seat, arrive(grid, moved.get(seat), moved));
                if (cycles.get(seat).crashed()) {
                    crashes.add(new Crashed(seat));
                }
            }
        }
        List<String> rows = withTrails(grid.rows(), cycles);
        if (dice.chance(SHIELD_CHANCE)) {
            int x = dice.roll(SIZE);
            int y = dice.roll(SIZE);
            if (rows.get(y).charAt(x) == Grid.FREE) {
                put(rows, x, y, Grid.SHIELD);
            }
        }
        return new Step.Accepted<>(new Grid(grid.tick() + 1, rows, cycles), crashes);
    }

    /** Moves a cycle one cell, the way of its seat's last input that does not turn straight back. */
    private static Cycle ride(Cycle cycle, int seat, List<Input<Steer>> inputs) {
        Heading heading = cycle.heading();
        for (Input<Steer> each : inputs) {
            if (each.seat() == seat && !each.input().to().reverses(cycle.heading())) {
                heading = each.input().to();
            }
        }
        return cycle.crashed() ? cycle : cycle.ride(heading);
    }

    /** Settles what a cycle meets in its new cell. All have moved by then, so no seat has an advantage. */
    private static Cycle arrive(Grid grid, Cycle cycle, List<Cycle> all) {
        long here = all.stream()
                .filter(other -> !other.crashed() && other.x() == cycle.x() && other.y() == cycle.y())
                .count();
        char cell = grid.at(cycle.x(), cycle.y());
        if (here > 1 || cell == Grid.WALL) {
            return cycle.crash();
        }
        if (grid.isOpen(cycle.x(), cycle.y())) {
            return cell == Grid.SHIELD ? cycle.addShields(1) : cycle;
        }
        return cycle.shields() > 0 ? cycle.addShields(-1) : cycle.crash();
    }

    private static List<String> withTrails(List<String> before, List<Cycle> cycles) {
        List<String> rows = new ArrayList<>(before);
        for (int seat = 0; seat < cycles.size(); seat++) {
            Cycle cycle = cycles.get(seat);
            if (!cycle.crashed()) {
                put(rows, cycle.x(), cycle.y(), Character.forDigit(seat, 10));
            }
        }
        return rows;
    }

    private static void put(List<String> rows, int x, int y, char cell) {
        rows.set(y, rows.get(y).substring(0, x) + cell + rows.get(y).substring(x + 1));
    }

    @Override
    public Step<Grid> onForfeit(Grid grid, int seat, Dice dice) {
        List<Cycle> cycles = new ArrayList<>(grid.cycles());
        cycles.set(seat, cycles.get(seat).crash());
        return Step.to(new Grid(grid.tick(), grid.rows(), cycles), new Crashed(seat));
    }

    @Override
    public boolean isOut(Grid grid, int seat) {
        return grid.cycles().get(seat).crashed();
    }

    @Override
    public Grid view(Grid grid, Viewer viewer) {
        return grid;
    }

    @Override
    public Bot<Steer, Grid> bot(Level level, Options options, RandomGenerator random) {
        return new RoomSeeker(level, random);
    }
}
