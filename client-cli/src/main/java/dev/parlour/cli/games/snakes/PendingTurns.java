package dev.parlour.cli.games.snakes;

import dev.parlour.games.snakes.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The turns that the player has sent and the snake has yet to make. It follows the rules' own queue of turns. */
final class PendingTurns {
    private static final int MOST = 2;

    /** An input that is not confirmed in this time was lost with the connection. */
    private static final long LOST_MILLIS = 1_000;

    private record Turn(Direction to, long number, long sentAt) {}

    private final Deque<Turn> turns = new ArrayDeque<>();
    private int step;

    /** Returns the turn that the snake will make next, if any. */
    Optional<Direction> next() {
        return Optional.ofNullable(turns.peekFirst()).map(Turn::to);
    }

    /** Returns the way that a snake with this heading will go after all its turns. */
    Direction last(Direction heading) {
        return turns.isEmpty() ? heading : turns.getLast().to();
    }

    /** Notes an input that has been sent. During the countdown it replaces the one before. */
    void add(Direction to, long number, long now, Direction heading, boolean countingDown) {
        if (countingDown && to != heading.opposite()) {
            turns.clear();
        }
        Direction last = last(heading);
        if (to != last && to != last.opposite() && turns.size() < MOST) {
            turns.add(new Turn(to, number, now));
        }
    }

    /** Drops the turns that have been made: one for each step, of those that the server has confirmed. */
    void update(int newStep, long ack, long now) {
        for (int made = step;
                made < newStep && !turns.isEmpty() && turns.getFirst().number() <= ack;
                made++) {
            turns.removeFirst();
        }
        step = newStep;
        turns.removeIf(turn -> turn.number() > ack && now - turn.sentAt() > LOST_MILLIS);
    }

    void clear() {
        turns.clear();
    }
}
