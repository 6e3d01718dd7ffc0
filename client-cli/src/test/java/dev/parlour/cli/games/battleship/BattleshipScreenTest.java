package dev.parlour.cli.games.battleship;

import static dev.parlour.cli.screen.ScreenFixture.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BattleshipScreenTest {

    @Test
    void asksAcrossOrDownWhenBothFit() {
        assertThat(game("classic", 0).type("a1\n\nc2\nd").draw()).hasToString("""

                    ╭─ Your fleet ───────────╮ ╭─ Jack's orders ──────────────────────────╮
                    │   1 2 3 4 5 6 7 8 9 10 │ │ "A sail off the point! It's Barnet. Hide │
                    │ A S S S S S · · · · ·  │ │ my ships, and be quick about it."        │
                    │ B · · · · · · · · · ·  │ │                                          │
                    │ C ·[o]· · · · · · · ·  │ │   Carrier      ■■■■■   at anchor         │
                    │ D · o · · · · · · · ·  │ │ › Battleship   ■■■■    4 cells           │
                    │ E · o · · · · · · · ·  │ │   Cruiser      ■■■     3 cells           │
                    │ F · o · · · · · · · ·  │ │   Submarine    ■■■     3 cells           │
                    │ G · · · · · · · · · ·  │ │   Destroyer    ■■      2 cells           │
                    │ H · · · · · · · · · ·  │ │                                          │
                    │ I · · · · · · · · · ·  │ │ R places the rest at random              │
                    │ J · · · · · · · · · ·  │ │ U takes your ships back                  │
                    ╰────────────────────────╯ ╰──────────────────────────────────────────╯

                     From C2 she fits across or down.

                     Across or down?   A → across   [D ↓ down]
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "'d1\n', ..../..../..../SSS.",
        "'a4\n', ...S/...S/...S/....",
        "'a1\nacross\n', SSS./..../..../....",
        "'a1\ndown\n', S.../S.../S.../....",
        "' B 2 down\n', ..../.S../.S../.S..",
        "'d1\nu', ..../..../..../...."
    })
    void placesTheShipAsTyped(String keys, String rows) {
        assertThat(fleet(game("mini", 0).type(keys))).isEqualTo(rows);
    }

    @Test
    void placesByCursorAndLetsTheQuestionBeCancelled() {
        ScreenFixture game =
                game("mini", 0).press(Key.Named.ENTER, Key.Named.BACKSPACE, Key.Arrow.RIGHT, Key.Named.ENTER);
        game.play(1, new BattleshipMove.AutoPlace()).press(Key.Arrow.DOWN, Key.Named.ENTER);
        assertThat(fleet(game)).isEqualTo(".S../.S../.S../....");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "J10|No room at J10: either way runs off the chart.",
                "J1|No room at J1: across meets a ship at J2, down runs off the chart.",
                "J2|No room at J2: one of your ships lies there.",
                "K1|K1 is off the chart, which runs from A1 to J10."
            })
    void saysWhyAShipCannotStartThere(String cell, String why) {
        assertThat(game("classic", 0).type("j2\n" + cell + "\n").said).containsExactly(why);
    }

    @Test
    void placesOnlyTheRestAtRandom() {
        assertThat(fleet(game("mini", 0).type("d1\nR"))).matches("[./]*S[./]*S[./]*SSS.|.*SSSS");
    }

    @Test
    void showsTheTargetTheScoreboardAndOnesOwnBoardSideBySide() {
        assertThat(midGame(0).draw()).hasToString("""
                ╭─ Target: Jack ─────────╮ ╭─ Scoreboard ───────────╮ ╭─ Your fleet ───────────╮
                │                        │ │                        │ │                        │
                │      1   2   3   4     │ │ Jack               You │ │      1   2   3   4     │
                │                        │ │                        │ │                        │
                │   A [#]  ·   ·   ·     │ │ ■■■    Cruiser     ■■■ │ │   A  S   #   S   ·     │
                │                        │ │ sunk  Submarine     ■■ │ │                        │
                │   B  ·   ·   ·   ~     │ │                        │ │   B  ·   M   ·   ·     │
                │                        │ │ 1     ships left     2 │ │                        │
                │   C  X   ·   ·   ·     │ │ 4       shots        4 │ │   C  S   ·   ·   M     │
                │                        │ │ 1        hits        3 │ │                        │
                │   D  X   ·   ·   ·     │ │                        │ │   D  S  (M)  ·   ·     │
                │                        │ │                        │ │                        │
                ╰────────────────────────╯ ╰────────────────────────╯ ╰────────────────────────╯
                            ~ your miss   # hit   X sunk   S ship   M their miss

                 You            D1   Sunk!  Their submarine goes down to Davy Jones!
                 Jack           D2   Miss.  They are shooting at shadows.

                 Your shot! Aim with the arrows, or type a cell such as B4.
                """);
    }

    @Test
    void showsAWatcherNoShipsAndNeedsOnlyAscii() {
        assertThat(midGame(null).draw(new Canvas(80, 19, false))).hasToString("""
                +- Jack's fleet ---------+ +- Scoreboard -----------+ +- Anne's fleet ---------+
                |                        | |                        | |                        |
                |      1   2   3   4     | | Jack              Anne | |      1   2   3   4     |
                |                        | |                        | |                        |
                |   A  #   .   .   .     | | ===    Cruiser     === | |   A  .   #   .   .     |
                |                        | | sunk  Submarine     == | |                        |
                |   B  .   .   .   ~     | |                        | |   B  .   ~   .   .     |
                |                        | | 1     ships left     2 | |                        |
                |   C  X   .   .   .     | | 4       shots        4 | |   C  .   .   .   ~     |
                |                        | | 1        hits        3 | |                        |
                |   D (X)  .   .   .     | |                        | |   D  .  (~)  .   .     |
                |                        | |                        | |                        |
                +------------------------+ +------------------------+ +------------------------+
                                       ~ miss   # hit   X sunk   S ship

                 Anne           D1   Sunk!  The submarine goes down.
                 Jack           D2   Miss.  The shot goes wide.
                """);
    }

    @Test
    void aMissIsOnBlueAHitIsRedAndTheEnemysMissIsYellow() {
        Canvas canvas = midGame(0).draw();
        assertThat(styleOfFirst('~', canvas).background()).isEqualTo(AttributedStyle.BLUE);
        assertThat(styleOfFirst('#', canvas).foreground()).isEqualTo(AttributedStyle.RED);
        assertThat(styleOfFirst('M', canvas).foreground()).isEqualTo(AttributedStyle.YELLOW);
    }

    @Test
    void noSlipSpendsAShot() {
        ScreenFixture game = midGame(0);
        long before = game.roomView().update().seq();
        game.type("\n\nnonsense?\n\nz9\n\na1\n\n").press(new Key.Pasted("b2\nb3\n".repeat(500)), Key.Named.ENTER);
        assertThat(game.roomView().update().seq()).isEqualTo(before);
        assertThat(game.said).contains("You have already fired at A1. Pick another cell.");
    }

    @Test
    void aShotQueuedOutOfTurnIsMarkedAndIsFiredWhenTheTurnComes() {
        ScreenFixture game = midGame(0).type("c3\nb4\nc4\n");
        assertThat(game.said).containsExactly("You have already fired at B4.");
        assertThat(game.text()).contains("[o]", "you fire at C4");
        game.play(1, new BattleshipMove.Fire("C1"));
        assertThat(BattleshipRoomView.of(game.roomView()).at(1, new Cell(2, 3))).isEqualTo('M');
    }

    @Test
    void aQueuedShotCanBeCancelled() {
        ScreenFixture game = midGame(0).type("c3\nc4\n").press(Key.Named.BACKSPACE);
        assertThat(game.play(1, new BattleshipMove.Fire("C1")).text()).contains("Your shot!");
    }

    @Test
    void theSameResultIsToldInOtherWordsTheNextTime() {
        ScreenFixture game = midGame(0).type("c3\n");
        assertThat(game.text()).contains("C3   Miss.  A fine splash");
        game.play(1, new BattleshipMove.Fire("C1")).type("c4\n");
        assertThat(game.text()).contains("C4   Miss.  Wide!");
    }

    @Test
    void aPlayerWhoComesBackSeesBothLastShotsAndTheMarkOfTheEnemys() {
        ScreenFixture game = midGame(0);
        RoomView roomView = game.resumed();
        assertThat(textOf(new BattleshipUi().screen(game), roomView))
                .containsSubsequence("(M)", "D1   Sunk!", "D2   Miss.");
        assertThat(new BattleshipDialogue().recap(roomView))
                .containsExactly("You fired at D1: the submarine is sunk!", "Jack fired at D2: miss.");
    }

    @Test
    void aReplayThatStepsBackForgetsLaterShots() {
        ScreenFixture game = midGame(null);
        RoomView earlier = game.roomView();
        game.play(0, new BattleshipMove.Fire("C3")).play(1, new BattleshipMove.Fire("C1"));
        assertThat(textOf(game.screen(), earlier)).doesNotContain("C3", "C1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "mini"})
    void randomKeysLeaveAGameThatCanBeFinished(String board) {
        List<Key> keys = new ArrayList<>(List.of(Key.Arrow.values()));
        keys.addAll(List.of(Key.Named.values()));
        keys.addAll(List.of(Key.Named.ENTER, Key.Named.ENTER, new Key.Pasted("\u001B[2J海\n".repeat(50))));
        "abdu120 海".codePoints().forEach(glyph -> keys.add(new Key.Typed(glyph)));
        Random random = new Random(6);
        ScreenFixture game = game(board, 0).play(1, new BattleshipMove.AutoPlace());
        int size = BattleshipRoomView.of(game.roomView()).board().size();
        for (int step = 0; step < 150; step++) {
            game.press(keys.get(random.nextInt(keys.size())));
            game.draw(new Canvas(80 + random.nextInt(60), 19 + random.nextInt(20), true));
        }
        if (BattleshipRoomView.of(game.roomView()).isPlacing()) {
            game.play(0, new BattleshipMove.AutoPlace());
        }
        int[] shots = new int[2];
        while (game.roomView().update().result() == null) {
            int seat = game.roomView().update().toMove().get(0);
            String cell = new Cell(shots[seat] / size, shots[seat] % size).toString();
            shots[seat]++;
            if (seat == 0) {
                game.press(Key.Arrow.UP).type(cell + "\n");
            } else {
                game.play(1, new BattleshipMove.Fire(cell));
            }
        }
        assertThat(game.text()).contains("Calico Jack sails");
    }

    private static ScreenFixture game(String board, Integer seat) {
        return new ScreenFixture("battleship", Map.of("board", board), seat);
    }

    /** Anne has sunk a submarine, hit a cruiser and missed once. It is her move. */
    private static ScreenFixture midGame(Integer seat) {
        ScreenFixture game = game("mini", seat);
        for (int side = 0; side < 2; side++) {
            game.play(side, new BattleshipMove.Place("cruiser", List.of("A1", "A2", "A3")));
            game.play(side, new BattleshipMove.Place("submarine", List.of("C1", "D1")));
        }
        for (String exchange : List.of("B4 B2", "A1 A2", "C1 C4", "D1 D2")) {
            game.play(0, new BattleshipMove.Fire(exchange.substring(0, 2)));
            game.play(1, new BattleshipMove.Fire(exchange.substring(3)));
        }
        return game;
    }

    private static String fleet(ScreenFixture game) {
        return String.join(
                "/", BattleshipRoomView.of(game.roomView()).view().boards().get(0));
    }

    private static TextStyle styleOfFirst(char glyph, Canvas canvas) {
        List<String> rows = canvas.toString().lines().toList();
        String row = rows.stream()
                .filter(each -> each.indexOf(glyph) >= 0)
                .findFirst()
                .orElseThrow();
        return canvas.styleAt(row.indexOf(glyph), rows.indexOf(row));
    }
}
