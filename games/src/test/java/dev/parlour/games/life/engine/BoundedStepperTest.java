package dev.parlour.games.life.engine;

import static dev.parlour.games.life.engine.ReferenceLife.drawn;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundedStepperTest {
    private static final BoundedStepper CONWAY = new BoundedStepper(Rule.CONWAY, Edge.DEAD);
    private static final BoundedStepper TORUS = new BoundedStepper(Rule.CONWAY, Edge.WRAP);
    private static final int[] WIDTHS = {1, 2, 3, 17, 63, 64, 65, 127, 128, 129, 200};
    private static final int[] HEIGHTS = {1, 2, 3, 8, 21, 40, 67};

    @Test
    void aLiveCellWithFewerThanTwoNeighboursDies() {
        assertThat(fates(true, 0, 1)).containsOnly(false);
    }

    @Test
    void aLiveCellWithTwoOrThreeNeighboursLivesOn() {
        assertThat(fates(true, 2, 3)).containsOnly(true);
    }

    @Test
    void aLiveCellWithMoreThanThreeNeighboursDies() {
        assertThat(fates(true, 4, 8)).containsOnly(false);
    }

    @Test
    void aDeadCellIsBornWithExactlyThreeNeighbours() {
        assertThat(fates(false, 3, 3)).containsOnly(true);
        assertThat(fates(false, 0, 2)).containsOnly(false);
        assertThat(fates(false, 4, 8)).containsOnly(false);
    }

    /** Gives what becomes of the middle cell in every arrangement of so many neighbours. */
    private static Stream<Boolean> fates(boolean alive, int least, int most) {
        return IntStream.range(0, 512)
                .filter(block ->
                        (block & 16) == 0 && Integer.bitCount(block) >= least && Integer.bitCount(block) <= most)
                .mapToObj(block -> new Grid(3, 3, new long[] {block & 7, (block >> 3) & 7, block >> 6}))
                .map(grid -> CONWAY.next(grid.edit().set(1, 1, alive).done()).isAlive(1, 1));
    }

    @Test
    void twoHundredRandomWorldsAgreeWithTheReference() {
        var random = new Random(5);
        for (int world = 0; world < 200; world++) {
            Rule rule = world % 3 == 0 ? Rule.CONWAY : new Rule(random.nextInt(512), random.nextInt(512));
            var stepper = new BoundedStepper(rule, world % 2 == 0 ? Edge.DEAD : Edge.WRAP);
            Grid start = ReferenceLife.soup(random, WIDTHS[world % WIDTHS.length], HEIGHTS[world % HEIGHTS.length]);
            int generations = random.nextInt(40);
            assertThat(stepper.next(start)).as("world %d", world).isEqualTo(ReferenceLife.after(stepper, start, 1));
            assertThat(stepper.after(start, generations))
                    .as("world %d", world)
                    .contains(ReferenceLife.after(stepper, start, generations));
        }
    }

    @Test
    void aPeriodicWorldIsSkippedToTheRightPhase() {
        Grid glider = drawn(".O.", "..O", "OOO").placedIn(10, 10, 0, 0);
        for (int phase = 0; phase < 40; phase++) {
            assertThat(TORUS.after(glider, BoundedStepper.MAX_GENERATIONS - 40 + phase))
                    .contains(ReferenceLife.after(TORUS, glider, phase));
        }
    }

    @Test
    void theBudgetIsCountedInCellUpdates() {
        Grid soup = ReferenceLife.soup(new Random(1), 128, 128);
        assertThat(TORUS.after(soup, 10, 10 * 128 * 128)).isPresent();
        assertThat(TORUS.after(soup, 11, 10 * 128 * 128)).isEmpty();
        assertThat(TORUS.generationsWithinBudget(soup)).isEqualTo(BoundedStepper.WORK_BUDGET / (128 * 128));
    }
}
