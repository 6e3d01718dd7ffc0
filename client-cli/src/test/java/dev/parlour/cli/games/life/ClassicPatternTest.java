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
        "Glider,400,5",
        "Glider gun,30,41",
        "Glider gun,300,86",
        "Spaceship,400,9",
        "Pentadecathlon,150,12",
        "R-pentomino,1103,116",
        "Acorn,5206,633",
        "Diehard,129,2",
        "Diehard,130,0",
        "Pulsar,300,48"
    })
    void eachHasThePopulationThatItIsKnownFor(String name, long generation, int population) {
        Grid later = new UnboundedStepper(Rule.CONWAY)
                .after(LifeText.TEXT.classic(name).cells(), generation, BoundedStepper.WORK_BUDGET)
                .orElseThrow();
        assertThat(later.population()).isEqualTo(population);
    }
}
