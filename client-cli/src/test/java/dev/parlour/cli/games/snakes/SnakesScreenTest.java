package dev.parlour.cli.games.snakes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.snakes.Direction;
import dev.parlour.games.snakes.SnakesView;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SnakesScreenTest {
    private static final int COUNTDOWN = 30;

    private final ScreenFixture anne = new ScreenFixture("snakes", Map.of(), 0);

    private SnakesView view() {
        return anne.roomView().view(SnakesView.class);
    }

    /** Counts the cells of the field that are drawn in blocks where there is no colour. */
    private int solidCells() {
        return anne.draw(new Canvas(80, 20, true, false))
                .toString()
                .lines()
                .flatMapToInt(row -> row.substring(0, 66).chars())
                .map(glyph -> glyph == '█' ? 2 : glyph == '▀' || glyph == '▄' ? 1 : 0)
                .sum();
    }

    @Test
    void theCountdownNamesTheGoalAndPointsOutOnesSnake() {
        assertThat(anne.text())
                .contains("  3  ", "Be the last snake alive.", "2:00 left", "Jack")
                .containsPattern("You [←→]");
        assertThat(anne.tick(21).type("k").text()).contains("  1  ", "You ↑");
        assertThat(anne.type("s").text()).contains("You ↓");
        assertThat(anne.tick(19).text()).contains("1:59 left").doesNotContain("Be the last", "You ↓");
        assertThat(view().heading(0)).isEqualTo(Direction.DOWN);
    }

    @Test
    void withoutColourOnlyOnesOwnSnakeIsSolid() {
        anne.tick(COUNTDOWN + 1);

        assertThat(solidCells()).isEqualTo(view().body(0).size());
        assertThat(anne.draw(new Canvas(80, 20, true, false)).toString()).containsPattern("[⠛⣤]{4}");
        assertThat(anne.draw(new Canvas(80, 20, false, false)).toString()).doesNotContain("?");
    }

    @Test
    void aTurnShowsBeforeTheServerHasItAndTwoQuickTurnsBothCount() {
        anne.tick(COUNTDOWN + 1);
        Direction back = view().heading(0).opposite();

        anne.press(Key.Arrow.UP, Key.Arrow.valueOf(back.name()));
        assertThat(solidCells()).isEqualTo(view().body(0).size() + 1);
        anne.tick(1);
        assertThat(view().heading(0)).isEqualTo(Direction.UP);
        assertThat(solidCells()).isEqualTo(view().body(0).size() + 1);
        anne.tick(1);
        assertThat(view().heading(0)).isEqualTo(back);
        assertThat(solidCells()).isEqualTo(view().body(0).size());
    }

    @Test
    void aCrashIsToldAndTheScoresEndInOrderOfPlace() {
        anne.type("w").tick(COUNTDOWN);
        while (anne.roomView().update().result() == null) {
            anne.tick(1);
        }

        assertThat(anne.text()).contains("You crashed.", "×").containsPattern("(?s)Jack.*1st.*You.*2nd");
    }
}
