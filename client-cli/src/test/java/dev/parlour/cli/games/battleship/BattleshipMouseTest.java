package dev.parlour.cli.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.fullscreen.ScreenMouse;
import dev.parlour.cli.fullscreen.ScreenPoint;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Cell;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BattleshipMouseTest {
    private final ScreenFixture game = new ScreenFixture("battleship", Map.of(), 0);
    private final ScreenMouse mouse = new ScreenMouse(game);

    /** Finds a cell of the left board by its column's number. */
    private ScreenPoint at(String name) {
        Cell cell = Cell.parse(name).orElseThrow();
        return mouse.find("1 2 3").plus(2 * cell.column(), 1 + cell.row());
    }

    private boolean hasShipAt(String name) {
        return new PlacementChoices(
                        BattleshipRoomView.of(game.roomView()), Cell.parse(name).orElseThrow())
                .isOnAShip();
    }

    @Test
    void aShipIsDraggedOrClickedIntoPlace() {
        mouse.drag(at("A1"), at("F2"));
        mouse.click(at("E5")).click(at("A3")).click(at("A4"));
        mouse.click(at("C3")).click("D ↓ down");
        assertThat(Stream.of("B1", "A2", "E5", "A4", "B3", "D3", "C4").filter(this::hasShipAt))
                .containsExactly("B1", "A4", "D3");
    }

    @Test
    void aClickOnTheTargetFiresAndOneOnTheOwnFleetDoesNot() {
        mouse.click("places the rest at random");
        game.play(1, new BattleshipMove.AutoPlace());
        if (!game.roomView().mayMove()) {
            game.play(1, new BattleshipMove.Fire("A1"));
        }
        mouse.click(mouse.find("Your fleet").plus(6, 4)).click(at("C5"));
        assertThat(game.text()).containsPattern("You +C5");
    }
}
