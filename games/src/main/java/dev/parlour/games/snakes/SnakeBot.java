package dev.parlour.games.snakes;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Steers by a {@link Tactic}. An input can miss the tick that it was meant for, so the bot notes whether its last turn
 * did, and then plans a step further ahead. It also prefers the moves that are safe whichever tick they land on.
 */
final class SnakeBot implements Bot<Steer, SnakesView> {
    /** This outweighs any food, but not a dead end. */
    private static final double TIMING_RISK = 150;

    private record Turn(int step, Direction to) {}

    private final Tactic tactic;
    private @Nullable Turn lastTurn;
    private boolean late;

    SnakeBot(Tactic tactic) {
        this.tactic = tactic;
    }

    @Override
    public Steer move(SnakesView view, int seat, Budget budget) {
        if (!view.onField(seat)) {
            // A snake comes back heading left or right, so this does nothing even if it lands after that.
            return new Steer(Direction.RIGHT);
        }
        Direction heading = view.heading(seat);
        if (view.step() == 0) {
            lastTurn = null;
            return new Steer(heading);
        }
        Direction coming = heading;
        if (lastTurn != null && lastTurn.step() == view.step() - 1) {
            late = lastTurn.to() != heading;
            coming = lastTurn.to();
        }
        if (tactic.isDistracted()) {
            return new Steer(coming);
        }
        Outlook now = new Outlook(view, seat);
        // A turn that is still on its way comes first for certain. Otherwise the timing of the next one is a guess.
        boolean certain = coming != heading;
        Outlook expected = now;
        Outlook otherwise = now.isFree(coming) ? now.after(coming) : null;
        if (late && otherwise != null) {
            expected = otherwise;
            otherwise = certain ? expected : now;
        }
        Direction choice = choose(expected, otherwise);
        if (choice != coming) {
            lastTurn = new Turn(view.step(), choice);
        }
        return new Steer(choice);
    }

    private Direction choose(Outlook expected, @Nullable Outlook otherwise) {
        Direction best = expected.heading();
        double bestValue = Double.NEGATIVE_INFINITY;
        for (Direction to : Direction.values()) {
            if (expected.isFree(to)) {
                double value =
                        tactic.value(expected, to) - (otherwise == null || otherwise.isFree(to) ? 0 : TIMING_RISK);
                if (value > bestValue) {
                    best = to;
                    bestValue = value;
                }
            }
        }
        return best;
    }
}
