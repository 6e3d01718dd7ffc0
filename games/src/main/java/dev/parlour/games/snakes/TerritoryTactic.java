package dev.parlour.games.snakes;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The hard bot. It races for the food that others want, and gives up the races that it would lose. Near another snake
 * it also weighs territory, the cells that each can reach before the other.
 */
final class TerritoryTactic implements Tactic {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Territory is counted this many steps ahead, which keeps a search to a few hundred cells. */
    private static final int HORIZON = 8;

    /** A territory of fewer cells is close to being a trap. */
    private static final int CRAMPED = 16;

    // Each weight is in steps towards food.
    private static final double DEAD_END = 1000;
    private static final double THREAT = 100;
    private static final double PER_CRAMPED_CELL = 10;
    private static final double PER_CELL = 0.01;
    private static final double LOST_RACE = 40;
    private static final double WON_RACE = 10;

    /** What a step towards later food is worth. */
    private static final double LATER_FOOD = 0.4;

    private final RandomGenerator random;

    // The search runs up to three times a tick, so it reuses its arrays.
    private final short[] queue = new short[Field.CELLS];
    private final byte[] steps = new byte[Field.CELLS];
    private final boolean[] own = new boolean[Field.CELLS];
    private int queued;
    private int ownCells;

    TerritoryTactic(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public double value(Outlook outlook, Direction to) {
        int cell = outlook.next(to);
        int[] rivals = outlook.rivalHeads();
        int needed = 2 * outlook.length();
        int room = outlook.room(cell, needed);
        return territory(outlook, cell, rivals)
                - LATER_FOOD * meanDistanceToFood(outlook.view(), cell)
                - stepsToFood(outlook, cell, rivals)
                - (room < needed ? DEAD_END - room : 0)
                - THREAT * outlook.threat(cell)
                + (to == outlook.heading() ? 0.05 : random.nextDouble(0.02));
    }

    /**
     * Counts the steps to the best food, supposing that each other snake makes for its nearest. Food counts as nearer if
     * this snake would beat another to it or more lies close by, and as further away if another would be there first.
     */
    private static double stepsToFood(Outlook outlook, int cell, int[] rivals) {
        Field.Edge edge = outlook.view().edge();
        double best = Field.CELLS;
        for (int food : outlook.view().food()) {
            int distance = Field.distance(outlook.head(), food, edge);
            boolean lost = false;
            boolean wanted = false;
            for (int rival : rivals) {
                int rivalDistance = Field.distance(rival, food, edge);
                boolean nearest = rivalDistance == outlook.distanceToFood(rival, Field.NONE);
                wanted |= nearest;
                lost |= nearest && rivalDistance <= distance;
            }
            double race = lost ? LOST_RACE : wanted ? -WON_RACE : 0;
            if (distance > 0) {
                best = Math.min(
                        best,
                        Field.distance(cell, food, edge) + race + LATER_FOOD * outlook.distanceToFood(food, food));
            }
        }
        return best;
    }

    private static double meanDistanceToFood(SnakesView view, int cell) {
        return view.food().stream()
                .mapToInt(food -> Field.distance(cell, food, view.edge()))
                .average()
                .orElse(0);
    }

    /** Searches breadth first from all near heads at once. The others are ahead in the queue, so a tie goes to them. */
    private double territory(Outlook outlook, int start, int[] rivals) {
        Field.Edge edge = outlook.view().edge();
        Arrays.fill(steps, (byte) 0);
        queued = 0;
        ownCells = 0;
        for (int rival : rivals) {
            if (Field.distance(rival, outlook.head(), edge) <= HORIZON) {
                for (Direction to : DIRECTIONS) {
                    reach(outlook, Field.next(rival, to, edge), 1, false);
                }
            }
        }
        if (queued == 0) {
            return 0;
        }
        reach(outlook, start, 1, true);
        for (int index = 0; index < queued && steps[queue[index]] < HORIZON; index++) {
            int from = queue[index];
            for (Direction to : DIRECTIONS) {
                reach(outlook, Field.next(from, to, edge), steps[from] + 1, own[from]);
            }
        }
        int rivalCells = queued - ownCells;
        return PER_CELL * (ownCells - rivalCells) - PER_CRAMPED_CELL * Math.max(0, CRAMPED - ownCells);
    }

    private void reach(Outlook outlook, int cell, int distance, boolean isOwn) {
        if (outlook.isFree(cell, distance) && steps[cell] == 0) {
            steps[cell] = (byte) distance;
            own[cell] = isOwn;
            ownCells += isOwn ? 1 : 0;
            queue[queued++] = (short) cell;
        }
    }
}
