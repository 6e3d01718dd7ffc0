package dev.parlour.games.life.engine;

import java.util.Optional;

/** Computes generations on the unbounded plane. The work depends on the live cells, not on the space between them. */
public record UnboundedStepper(Rule rule) {

    /** How far apart live cells may get, across and down. */
    public static final int MAX_SIDE = 8192;

    /** Says why a pattern cannot be followed on the plane. */
    public static final class NoRoomException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        NoRoomException(String message) {
            super(message);
        }
    }

    /**
     * Gives the smallest rectangle around the live cells of a later generation, or nothing if the budget of cell
     * updates runs out before the pattern is seen to repeat itself, in place or as a spaceship.
     *
     * @throws NoRoomException if the pattern outgrows {@link #MAX_SIDE}, or the rule brings empty space to life
     */
    public Optional<Grid> after(Grid grid, long generations, long budget) {
        if ((rule.birth() & 1) != 0) {
            throw new NoRoomException(
                    "The rule " + rule + " has B0, which brings all of an endless plane to life at once.");
        }
        var world = new UnboundedWorld(rule, grid);
        if (!world.advance(Math.floorDiv(generations, UnboundedWorld.MARGIN), budget)) {
            return Optional.empty();
        }
        world.runGenerations(Math.floorMod(generations, UnboundedWorld.MARGIN));
        return Optional.of(world.grid());
    }
}
