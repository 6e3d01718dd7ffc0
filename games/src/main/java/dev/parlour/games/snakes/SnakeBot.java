package dev.parlour.games.snakes;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import java.util.function.Predicate;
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
        Direction choice = choose(new Outlook(view, seat), coming);
        if (choice != coming) {
            lastTurn = new Turn(view.step(), choice);
        }
        return new Steer(choice);
    }

    /** Chooses the input to send, given the way that the snake goes next if this input misses the next tick. */
    private Direction choose(Outlook now, Direction coming) {
        if (!now.isFree(coming)) {
            return best(now, to -> true);
        }
        Outlook later = now.after(coming);
        if (coming != now.heading()) {
            // The turn that is still on its way comes first, so the timing of this one is certain.
            return best(later, to -> true);
        }
        // If this input is on time and the next is late, the snake goes two cells its way.
        return best(late ? later : now, to -> later.isFree(to) && now.isFreeForTwoSteps(to));
    }

    private Direction best(Outlook outlook, Predicate<Direction> safeAtAnyTiming) {
        Direction best = outlook.heading();
        double bestValue = Double.NEGATIVE_INFINITY;
        for (Direction to : Direction.values()) {
            if (outlook.isFree(to)) {
                double value = tactic.value(outlook, to) - (safeAtAnyTiming.test(to) ? 0 : TIMING_RISK);
                if (value > bestValue) {
                    best = to;
                    bestValue = value;
                }
            }
        }
        return best;
    }
}
