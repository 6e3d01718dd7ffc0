package dev.parlour.cli.games.lifeduel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.ScreenMouse;
import dev.parlour.cli.fullscreen.ScreenPoint;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.lifeduel.Cell;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LifeDuelMouseTest {
    @Test
    void aClickPicksTheCellAndEnterPlaysIt() {
        ScreenFixture game = new ScreenFixture("life-duel", Map.of(), 0);
        if (!game.roomView().mayMove()) {
            game.play(1, new LifeDuelMove.Pass());
        }
        CellGrid grid = new CellGrid(game.roomView().view(LifeDuelView.class).rows());
        Cell cell =
                grid.cells().filter(each -> grid.owner(each) == 1).findFirst().orElseThrow();
        ScreenMouse mouse = new ScreenMouse(game);
        ScreenPoint at = mouse.find("A B C").plus(2 * cell.x(), 1 + cell.y());

        assertThat(mouse.click(at).find("×")).isEqualTo(at);
        game.press(Key.Named.ENTER);
        assertThat(game.roomView().view(LifeDuelView.class).lastMove().at()).isEqualTo(cell);
    }
}
