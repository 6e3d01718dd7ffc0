package dev.parlour.cli.games.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.engine.UnboundedStepper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicPatternTest {
    @ParameterizedTest
    @CsvSource({
        "GLIDER,400,5",
        "GUN,30,41",
        "GUN,300,86",
        "SPACESHIP,400,9",
        "PENTADECATHLON,150,12",
        "R_PENTOMINO,1103,116",
        "ACORN,5206,633",
        "DIEHARD,129,2",
        "DIEHARD,130,0"
    })
    void eachHasThePopulationThatItIsKnownFor(ClassicPattern classic, long generation, int population) {
        Grid later = new UnboundedStepper(Rule.CONWAY)
                .after(classic.pattern().cells(), generation, BoundedStepper.WORK_BUDGET)
                .orElseThrow();
        assertThat(later.population()).isEqualTo(population);
    }
}
