package dev.parlour.games.snakes;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The hard bot. Its territory is the cells that it can reach before any other snake, its part of a Voronoi diagram. It
 * goes for the food there, since it wins the race for that, and makes the territory large, which hems the others in.
 */
final class TerritoryTactic implements Tactic {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final double CRAMPED = 1000;
    private static final double CONTESTED = 200;
    private static final double PER_CELL = 0.01;
    private static final int NO_FOOD = 80;

    /** The size of a territory, and the steps to the nearest food in it. */
    private record Territory(int cells, int stepsToFood) {}

    private final RandomGenerator random;

    // The search runs three times a tick, so it reuses its arrays.
    private final short[] queue = new short[Field.CELLS];
    private final short[] steps = new short[Field.CELLS];
    private final boolean[] own = new boolean[Field.CELLS];
    private int queued;

    TerritoryTactic(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public double value(Outlook outlook, Direction to) {
        int cell = outlook.next(to);
        Territory territory = territory(outlook, cell);
        double shortage = Math.max(0, 1 - territory.cells() / (2.0 * outlook.length() + 20));
        return PER_CELL * territory.cells()
                - territory.stepsToFood()
                - CRAMPED * shortage
                - (outlook.isContested(cell) ? CONTESTED : 0)
                + random.nextDouble(0.05);
    }

    /** Searches breadth first from all heads at once. The others are ahead in the queue, so a tie goes to them. */
    private Territory territory(Outlook outlook, int start) {
        Arrays.fill(steps, (short) 0);
        Field.Edge edge = outlook.view().edge();
        queued = 0;
        for (int rival : outlook.rivalHeads()) {
            for (Direction to : DIRECTIONS) {
                int cell = Field.next(rival, to, edge);
                if (cell != start) {
                    reach(outlook, cell, 1, false);
                }
            }
        }
        reach(outlook, start, 1, true);
        int cells = 1;
        for (int index = 0, searched = 0; searched < cells; index++) {
            int from = queue[index];
            int before = queued;
            for (Direction to : DIRECTIONS) {
                reach(outlook, Field.next(from, to, edge), steps[from] + 1, own[from]);
            }
            if (own[from]) {
                searched++;
                cells += queued - before;
            }
        }
        int stepsToFood = NO_FOOD;
        for (int food : outlook.view().food()) {
            if (steps[food] > 0 && own[food]) {
                stepsToFood = Math.min(stepsToFood, steps[food]);
            }
        }
        return new Territory(cells, stepsToFood);
    }

    private void reach(Outlook outlook, int cell, int distance, boolean isOwn) {
        if (outlook.isFree(cell, distance) && steps[cell] == 0) {
            steps[cell] = (short) distance;
            own[cell] = isOwn;
            queue[queued++] = (short) cell;
        }
    }
}
