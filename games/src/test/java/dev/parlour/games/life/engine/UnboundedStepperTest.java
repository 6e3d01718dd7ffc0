package dev.parlour.games.life.engine;

import static dev.parlour.games.life.engine.ReferenceLife.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;

class UnboundedStepperTest {
    private static final UnboundedStepper CONWAY = new UnboundedStepper(Rule.CONWAY);
    private static final long LITTLE = 1L << 24;
    private static final Grid R_PENTOMINO = drawn(".OO", "OO.", ".O.");

    @Test
    void thePlaneAgreesWithAWorldWhoseEdgeIsOutOfReach() {
        var random = new Random(8);
        for (int world = 0; world < 60; world++) {
            Rule rule = world % 2 == 0 ? Rule.CONWAY : new Rule(random.nextInt(256) << 1, random.nextInt(512));
            Grid start = ReferenceLife.soup(random, 1 + random.nextInt(150), 1 + random.nextInt(150));
            int generations = random.nextInt(100);
            Grid roomy = start.placedIn(350, 350, 100, 100);
            Grid expected = new BoundedStepper(rule, Edge.DEAD)
                    .after(roomy, generations)
                    .orElseThrow();

            assertThat(new UnboundedStepper(rule).after(start, generations, BoundedStepper.WORK_BUDGET))
                    .as("world %d", world)
                    .contains(cropped(expected));
        }
    }

    private static Grid cropped(Grid grid) {
        Box live = grid.liveBox();
        return grid.placedIn(live.width(), live.height(), -live.left(), -live.top());
    }

    @Test
    void aBlinkerGoesABillionGenerationsOnLittleWork() {
        assertThat(CONWAY.after(drawn("OOO"), 1_000_000_000, LITTLE)).contains(drawn("OOO"));
        assertThat(CONWAY.after(drawn("OOO"), 1_000_000_001, LITTLE)).contains(drawn("O", "O", "O"));
    }

    @Test
    void aSpaceshipFliesAnyDistanceOnLittleWork() {
        Grid glider = drawn("OOO", "O..", ".O.");
        assertThat(CONWAY.after(glider, BoundedStepper.MAX_GENERATIONS, LITTLE)).contains(glider);
    }

    @Test
    void theRPentominoSettlesWith116Cells() {
        assertThat(CONWAY.after(R_PENTOMINO, 1103, BoundedStepper.WORK_BUDGET).map(Grid::population))
                .contains(116);
        assertThat(CONWAY.after(R_PENTOMINO, 1103, LITTLE)).isEmpty();
    }

    @Test
    void aPatternThatSpreadsPastTheLimitIsRefused() {
        assertThatThrownBy(() -> CONWAY.after(R_PENTOMINO, 1_000_000, BoundedStepper.WORK_BUDGET))
                .isInstanceOf(UnboundedStepper.NoRoomException.class)
                .hasMessageContaining("8192x8192");
    }
}
