package dev.parlour.games.snakes;

import java.util.BitSet;
import java.util.stream.IntStream;

/** The field as one snake finds it at the step that it is choosing, which is the next or the one after. */
final class Outlook {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final SnakesView view;
    private final int seat;
    private final int head;
    private final Direction heading;

    /** The steps that are made before the one being chosen. */
    private final int lead;

    /** By cell, in how many steps from the view a head may enter it, as the tails move on. One is to spare, for a snake that eats. */
    private final short[] freeIn;

    Outlook(SnakesView view, int seat) {
        this(view, seat, view.head(seat), view.heading(seat), 0, new short[Field.CELLS]);
        view.heads().forEach((step, cells) -> {
            for (int each = 0; each < cells.size(); each++) {
                int remaining = view.snakes().get(each).length() - (view.step() - step);
                if (remaining > 0) {
                    freeIn[cells.get(each)] = (short) (remaining + 1);
                }
            }
        });
    }

    private Outlook(SnakesView view, int seat, int head, Direction heading, int lead, short[] freeIn) {
        this.view = view;
        this.seat = seat;
        this.head = head;
        this.heading = heading;
        this.lead = lead;
        this.freeIn = freeIn;
    }

    /** Looks past a step onto a free cell, supposing that the other snakes go straight on. */
    Outlook after(Direction to) {
        short[] later = freeIn.clone();
        for (int each = 0; each < view.snakes().size(); each++) {
            int cell = each == seat ? next(to) : straightOn(each);
            if (cell != Field.NONE) {
                later[cell] = (short) (view.snakes().get(each).length() + 2);
            }
        }
        return new Outlook(view, seat, next(to), to, lead + 1, later);
    }

    private int straightOn(int other) {
        return view.onField(other) ? Field.next(view.head(other), view.heading(other), view.edge()) : Field.NONE;
    }

    SnakesView view() {
        return view;
    }

    int head() {
        return head;
    }

    Direction heading() {
        return heading;
    }

    int length() {
        return view.snakes().get(seat).length();
    }

    int next(Direction to) {
        return Field.next(head, to, view.edge());
    }

    boolean isFree(Direction to) {
        return isFree(next(to), 1);
    }

    boolean isFreeForTwoSteps(Direction to) {
        return isFree(to) && isFree(Field.next(next(to), to, view.edge()), 2);
    }

    /** Says whether a cell can be entered so many steps on, where 1 is the step being chosen. */
    boolean isFree(int cell, int steps) {
        return cell != Field.NONE && freeIn[cell] <= lead + steps;
    }

    /** Gives where the other snakes' heads are expected to be before the step being chosen. */
    int[] rivalHeads() {
        return IntStream.range(0, view.snakes().size())
                .filter(other -> other != seat && view.onField(other))
                .map(other -> lead == 0 ? view.head(other) : straightOn(other))
                .filter(cell -> cell != Field.NONE)
                .toArray();
    }

    /** Rates the risk of meeting another snake on a cell, from 0 if none can get there in time. */
    int threat(int cell) {
        int threat = 0;
        for (int other = 0; other < view.snakes().size(); other++) {
            if (other != seat && view.onField(other)) {
                threat += Math.max(0, lead + 2 - Field.distance(view.head(other), cell, view.edge()));
                int ahead = straightOn(other);
                if (lead > 0 && ahead != Field.NONE) {
                    ahead = Field.next(ahead, view.heading(other), view.edge());
                }
                threat += ahead == cell ? 1 : 0;
            }
        }
        return threat;
    }

    /** Counts the steps from a cell to the nearest food, as if nothing were in the way. */
    int distanceToFood(int cell) {
        return distanceToFood(cell, head);
    }

    /** Does the same, but leaves out any food on one cell. */
    int distanceToFood(int cell, int eaten) {
        int nearest = Field.WIDTH + Field.HEIGHT;
        for (int food : view.food()) {
            if (food != eaten) {
                nearest = Math.min(nearest, Field.distance(cell, food, view.edge()));
            }
        }
        return nearest;
    }

    /** Counts the cells that can be reached through a free neighbour of the head, and stops at {@code enough}. */
    int room(int start, int enough) {
        BitSet seen = new BitSet(Field.CELLS);
        int[] queue = new int[enough + DIRECTIONS.length];
        int size = 0;
        queue[size++] = start;
        seen.set(start);
        for (int index = 0; index < size && size < enough; index++) {
            for (Direction to : DIRECTIONS) {
                int cell = Field.next(queue[index], to, view.edge());
                if (isFree(cell, 1) && !seen.get(cell)) {
                    seen.set(cell);
                    queue[size++] = cell;
                }
            }
        }
        return Math.min(size, enough);
    }
}
