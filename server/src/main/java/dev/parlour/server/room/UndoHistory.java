package dev.parlour.server.room;

import dev.parlour.game.Step;
import dev.parlour.match.Match;
import dev.parlour.match.Secrets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions that a takeback can return to. They follow from the journal. None is kept from before a roll of the
 * dice, and none at all once the game has shown a secret.
 */
final class UndoHistory {
    /** Stored takebacks may reach back this far, so it must never be lowered. */
    static final int MAX_STEPS = 50;

    static final int NO_SEAT = -1;

    /**
     * The game as it stood before a step.
     *
     * @param mover the seat that made the step, or {@link #NO_SEAT} for a timer
     */
    record Position(
            Match match,
            int mover,
            List<Integer> turnsPlayed,
            @Nullable List<Clocks.Saved> clocks) {}

    /** Oldest first. */
    private final List<Position> positions = new ArrayList<>(0);

    private boolean open;
    private boolean afterDice;
    private @Nullable Match present;

    /** How many positions, counting back from the present, have yet to be searched for secrets. A load searches none. */
    private int unsearched;

    /** Begins to keep positions, in a game whose start has no secrets. */
    void open(Match first) {
        open = true;
        afterDice = first.rolledDice();
        present = first;
    }

    boolean isOpen() {
        return open;
    }

    /** Allows no more takebacks. */
    void close() {
        open = false;
        present = null;
        clear();
    }

    /** Makes all that has happened so far final. */
    void clear() {
        positions.clear();
    }

    void add(Position before, Step.Accepted<Match> step) {
        present = step.state();
        unsearched++;
        if (Secrets.inEvents(step.events())) {
            close();
        } else if (step.state().rolledDice()) {
            afterDice = true;
            clear();
        } else {
            if (positions.size() == MAX_STEPS) {
                positions.remove(0);
            }
            positions.add(before);
        }
    }

    /** Counts the steps that lead back to before a seat's last move, or gives 0 if it cannot be taken back. */
    int stepsToUndo(int seat) {
        searchForSecrets();
        for (int steps = 1; steps <= positions.size(); steps++) {
            if (before(steps).mover() == seat) {
                return steps;
            }
        }
        return 0;
    }

    /** Counts the moves among the latest steps. */
    int movesIn(int steps) {
        return (int) latest(steps).stream()
                .filter(position -> position.mover() != NO_SEAT)
                .count();
    }

    /** Drops the latest steps, and gives the position before them. */
    Position undo(int steps) {
        Position restored = before(steps);
        latest(steps).clear();
        present = restored.match();
        return restored;
    }

    private Position before(int steps) {
        return positions.get(positions.size() - steps);
    }

    private List<Position> latest(int steps) {
        return positions.subList(positions.size() - steps, positions.size());
    }

    private void searchForSecrets() {
        for (int back = 0; present != null && back < unsearched && back <= positions.size(); back++) {
            if (Secrets.inPosition(back == 0 ? present : before(back).match(), afterDice)) {
                close();
            }
        }
        unsearched = 0;
    }
}
