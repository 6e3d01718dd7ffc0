package dev.parlour.cli.screen.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.pattern.Patterns;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightTest {
    private static final String ACROSS = "x = 3, y = 3\n$3o!";
    private static final String UPRIGHT = "x = 3, y = 3\nbo$bo$bo!";

    @ParameterizedTest
    @CsvSource({"10,5,99,0", "10,5,300,3", "10,5,9000,5", "10,0,9000,0", "10,500,9000,10", "0,5,9000,0", "10,-7,900,0"})
    void onlyGenerationsThatTheServerLeavesOutAreFilledIn(int speed, long leftOut, long millis, int filled) {
        Sight sight = new Sight(new LifeView(40, 3, speed > 0, speed, 3, 3, Edge.DEAD, "B3/S23", ACROSS), leftOut, 0);
        sight.catchUp(millis);
        assertThat(sight.generation()).isEqualTo(40 + filled);
        assertThat(sight.cells())
                .isEqualTo(Patterns.read(filled % 2 == 0 ? ACROSS : UPRIGHT).cells());
    }
}
