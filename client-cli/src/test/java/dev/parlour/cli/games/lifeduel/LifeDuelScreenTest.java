package dev.parlour.cli.games.lifeduel;

import static dev.parlour.cli.canvas.Key.Arrow.DOWN;
import static dev.parlour.cli.canvas.Key.Arrow.LEFT;
import static dev.parlour.cli.canvas.Key.Arrow.RIGHT;
import static dev.parlour.cli.canvas.Key.Named.BACKSPACE;
import static dev.parlour.cli.canvas.Key.Named.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.lifeduel.Cell;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;
import dev.parlour.games.lifeduel.Played;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LifeDuelScreenTest {
    private static final Key SPACE = new Key.Typed(' ');

    private final ScreenFixture game = new ScreenFixture("life-duel", Map.of(), 0);
    private Cell cursor = new Cell(8, 7);

    LifeDuelScreenTest() {
        answer();
    }

    private void answer() {
        if (game.roomView().update().toMove().contains(1)) {
            game.play(1, new LifeDuelMove.Pass());
        }
    }

    private LifeDuelView view() {
        return game.roomView().view(LifeDuelView.class);
    }

    private List<Cell> cellsOf(int owner) {
        CellGrid cellGrid = new CellGrid(view().rows());
        return cellGrid.cells().filter(cell -> cellGrid.owner(cell) == owner).toList();
    }

    private void pick(Cell... cells) {
        for (Cell cell : cells) {
            for (int x = cursor.x(); x != cell.x(); x = (x + 1) % 18) {
                game.press(RIGHT);
            }
            for (int y = cursor.y(); y != cell.y(); y = (y + 1) % 16) {
                game.press(DOWN);
            }
            cursor = cell;
            game.press(SPACE);
        }
    }

    private List<String> half(int from) {
        return game.draw().region(from, 1, 39, 17).toString().lines().toList();
    }

    @Test
    void aBirthIsShownWithItsGenerationBeforeItIsPlayed() {
        Cell born = cellsOf(CellGrid.NOBODY).get(40);
        List<Cell> paid = cellsOf(0).subList(3, 5);
        pick(born, cellsOf(1).get(0), paid.get(0), paid.get(1));
        assertThat(game.said).singleElement().asString().contains("two of your own");
        assertThat(game.draw()).hasToString("""
                   Now  ● You 41  ○ Jack 41                 After birth K4  ● 44 +3  ○ 41 +0
                   A B C D E F G H I J K L M N O P Q R      A B C D E F G H I J K L M N O P Q R
                 1 · · · · · · · · · ○ · · · · ○ ○ · ○    1 · · ● · · · · · · · · · · ○ ○ ○ · ·
                 2 · ● ● ● · × ·[×]● · · · ○ ○ · ○ · ○    2 · · ● ● ● · · ● ● ● · · · ○ · ○ · ·
                 3 · · · ● ● · ● ● · ● · · · · · · · ·    3 · · · · · · ● ● · ● ● · · · · · · ·
                 4 · ● ● · ● ● · · · ○ + · · · · · · ·    4 · ● · · · · · · ● ○ · ○ · · · · · ·
                 5 · ● ● · · ● · · · · ○ ○ · · · · · ·    5 · ● · · · ● · · · · · ○ · · · · · ·
                 6 · · · ● ● · · · · · ○ · · · · ○ · ·    6 · ● · ● ● ● · · · ○ ○ · · · · · · ·
                 7 · ● · · ● · · · · · ○ · · · · ○ · ·    7 ● ● ● ● ● · · · · · · · · · · ○ · ·
                 8 ● ● · · · · · · · · · · · ○ ○ · · ·    8 ● ● ● ● ● · · · · · · · · · ○ ○ ○ ·
                 9 · · · ● ● · · · · · · · · · · · ○ ○    9 · ● ● ● · · · · · · · · · ○ ○ ○ ○ ○
                10 · · ● · · · · ● · · · · · ○ · · ○ ·   10 · · ● · · · · · · · · · · ○ ○ ○ ○ ○
                11 · · ● · · · · ● · · · · · ○ ○ · · ·   11 · · · · · · · ● ● · · · ○ ○ ○ · ○ ·
                12 · · · · · · ● ● · · · · ○ · · ○ ○ ·   12 · · · · · · ● ● ● · · · ○ · · · ○ ·
                13 · · · · · · · · ● · · · ○ ○ · ○ ○ ·   13 · · · · · · · · ● ○ · · · · · · ○ ·
                14 · · · · · · · · ○ · ○ ○ · ○ ○ · · ·   14 · · · · · · · · ○ · ○ · · · · · · ·
                15 ● · ● · ● ● · · · ○ ○ · ○ · ○ ○ ○ ·   15 · · ● · ● · · · ○ · ○ · ○ · ○ ○ · ·
                16 ● · ● ● · · · · ● · · · · · · · · ·   16 · · ● ● ● · · · · ○ · · · · · ○ · ·
                 Enter plays this move, and Backspace takes it back.             199 turns left
                """);
        game.press(ENTER);
        assertThat(view().lastMove()).isEqualTo(new Played(0, Played.Action.BIRTH, born, paid));
    }

    @Test
    void theForecastOfAKillIsTheBoardThatFollows() {
        List<String> afterAPass = half(41);
        pick(cellsOf(1).get(5));
        List<String> forecast = half(41);
        game.press(ENTER);
        assertThat(half(0))
                .map(row -> row.replaceAll("[()]", " ").stripTrailing())
                .isEqualTo(forecast)
                .isNotEqualTo(afterAPass);
    }

    @Test
    void theBoardThatAMoveLedToOutlastsAQuickReplyUntilAKeyOrAPause() {
        game.type("p\n");
        List<String> led = half(0);
        answer();
        assertThat(game.advanceClock(1400).text()).contains("You passed.");
        assertThat(half(0)).isEqualTo(led);
        assertThat(game.advanceClock(100).text()).contains("Jack passed.");

        game.type("p\n");
        answer();
        assertThat(game.press(DOWN).text()).contains("Jack passed.");
    }

    @Test
    void nothingIsPlayedByEnterAloneByNonsenseOrByAPickTakenBack() {
        int turns = view().turnsLeft();
        pick(cellsOf(1).get(0));
        game.press(BACKSPACE, ENTER, ENTER).type("help\n\nkill z99\n").press(new Key.Pasted("p\n".repeat(500)), ENTER);
        assertThat(view().turnsLeft()).isEqualTo(turns);
        assertThat(game.type("p\n").text()).contains("You passed.", (turns - 1) + " turns left");
    }

    @Test
    void aWatcherSeesBothNamesInAscii() {
        ScreenFixture watched = new ScreenFixture("life-duel", Map.of(), null).type(" p\n");
        assertThat(watched.draw(new Canvas(120, 31, false)).toString())
                .contains("* Anne 40", "o Jack 40", "200 turns left")
                .doesNotContain("[", "?");
    }

    @Test
    void randomKeysNeverBreakIt() {
        List<Key> keys = List.of(DOWN, LEFT, LEFT, SPACE, SPACE, ENTER, BACKSPACE);
        Random random = new Random(6);
        for (int press = 0; press < 600; press++) {
            game.press(
                    random.nextInt(15) == 0
                            ? new Key.Typed(32 + random.nextInt(95))
                            : keys.get(random.nextInt(keys.size())));
            answer();
            game.draw();
        }
        assertThat(view().turnsLeft()).isLessThan(198);
    }
}
