package dev.parlour.games.life.engine;

import java.util.Optional;

/** Computes generations of a bounded world. On a torus under three cells across, a neighbour may count repeatedly. */
public record BoundedStepper(Rule rule, Edge edge) {

    /** The cell updates that {@link #after(Grid, long)} spends on a world that has not repeated itself yet. */
    public static final long WORK_BUDGET = 1L << 35;

    /** The most generations that anyone may ask for at once. */
    public static final long MAX_GENERATIONS = 1_000_000_000_000_000L;

    public Grid next(Grid grid) {
        var world = new BoundedWorld(this, grid);
        world.step();
        return world.grid();
    }

    /** Computes a later generation, or nothing if {@link #WORK_BUDGET} runs out before a cycle is found. */
    public Optional<Grid> after(Grid grid, long generations) {
        return after(grid, generations, WORK_BUDGET);
    }

    /** Does the same with a given budget of cell updates. */
    public Optional<Grid> after(Grid grid, long generations, long budget) {
        var world = new BoundedWorld(this, grid);
        return world.advance(generations, budget) ? Optional.of(world.grid()) : Optional.empty();
    }

    /** Tells how far {@link #after(Grid, long)} is sure to reach on a world of this size, periodic or not. */
    public long generationsWithinBudget(Grid grid) {
        return WORK_BUDGET / BoundedWorld.cost(grid.width(), grid.height());
    }
}
