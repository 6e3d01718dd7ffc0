package dev.parlour.cli.games.chess;

import static dev.parlour.cli.canvas.Key.Arrow.DOWN;
import static dev.parlour.cli.canvas.Key.Arrow.LEFT;
import static dev.parlour.cli.canvas.Key.Arrow.UP;
import static dev.parlour.cli.canvas.Key.Named.BACKSPACE;
import static dev.parlour.cli.canvas.Key.Named.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChessScreenTest {
    private static final Map<String, String> PROMOTION = Map.of("fen", "7k/P7/8/8/8/8/8/K7 w - - 0 1");

    private static ScreenFixture after(Integer seat, String moves) {
        ScreenFixture game = new ScreenFixture("chess", Map.of(), seat);
        for (String move : moves.split(" ", -1)) {
            game.play(view(game).history().size() % 2, new Chess.Move(move));
        }
        return game;
    }

    private static ChessView view(ScreenFixture game) {
        return game.roomView().view(ChessView.class);
    }

    @Test
    void aPickedPieceShowsItsTargetsBesideTheLastMoveAndWhatWasTaken() {
        assertThat(after(0, "e4 d5 exd5 Qxd5 Nc3 a6").type("c3\n").draw()).hasToString("""
                    ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄    ♚ Black  Jack
                  8   ♜    ♞    ♝         ♚    ♝    ♞    ♜      took ♙
                    ▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄   ╭─ Moves ─────────────────────╮
                  7  · ·   ♟    ♟         ♟    ♟    ♟    ♟     │   1.  e4        d5          │
                    ▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀   │   2.  exd5      Qxd5        │
                  6  ·♟·                                       │   3.  Nc3      ›a6          │
                    ▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄   │                             │
                  5        •        ×♛×                        │                             │
                    ▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀   │                             │
                  4   •                   •                    │                             │
                    ▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄   │                             │
                  3           [(♘)]                            │                             │
                    ▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀   │                             │
                  2   ♙    ♙    ♙    ♙    •    ♙    ♙    ♙     │                             │
                    ▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄▀▀▀▀▀▄▄▄▄▄   ╰─────────────────────────────╯
                  1   ♖    •    ♗    ♕    ♔    ♗    ♘    ♖      ♔ White  You
                    ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀    took ♟
                      a    b    c    d    e    f    g    h
                    Move the knight on c3 where? ›
                """);
    }

    @Test
    void blackSeesCheckFromItsOwnSideAndInLettersWhereThereAreNoGlyphs() {
        assertThat(after(1, "e4 f5 Qh5").draw(new Canvas(80, 19, false))).hasToString("""
                                                                K White  Anne
                  1   R    N    B    K   . .   B    N    R
                                                               +- Moves ---------------------+
                  2   P    P    P         P    P    P    P     |   1.  e4        f5          |
                                                               |   2. >Qh5+                  |
                  3                                            |                             |
                                                               |                             |
                  4                  P                         |                             |
                                                               |                             |
                  5  .Q.        p                              |                             |
                                                               |                             |
                  6                                            |                             |
                                                               |                             |
                  7   p    p       [ p ]  p    p    p    p     |                             |
                                                               +-----------------------------+
                  8   r    n    b   !k!   q    b    n    r      k Black  You

                      h    g    f    e    d    c    b    a
                    Check! Pick a piece, or type a move >
                """);
    }

    @Test
    void theCursorMovesAsTheBoardIsShownAndAPieceCanBePutDown() {
        ScreenFixture game = after(1, "e4").press(ENTER, BACKSPACE, UP, ENTER);
        assertThat(game.said).containsExactly("Pick one of your own pieces first.");
        game.press(DOWN, LEFT, ENTER, UP, UP, ENTER);
        assertThat(view(game).history()).containsExactly("e4", "f5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "r\n", "rook\n"})
    void aPromotionIsChosenByNumberOrByName(String keys) {
        ScreenFixture game =
                new ScreenFixture("chess", PROMOTION, 0).type("a7\n").press(UP, ENTER);
        assertThat(game.text()).contains("The pawn becomes", "♖  Rook");
        assertThat(view(game.type(keys)).history()).containsExactly("a8=R+");
    }

    @ParameterizedTest
    @CsvSource({"K, h1, O-O", "Q, a1, O-O-O", "Q, h1, rook on h1 where?"})
    void pickingTheKingAndThenARookCastlesIfThatIsLegal(String rights, String rook, String shown) {
        ScreenFixture game = new ScreenFixture("chess", Map.of("fen", "4k3/8/8/8/8/8/8/R3K2R w " + rights), 0);
        assertThat(game.type("e1\n" + rook + "\n").text()).contains(shown);
    }

    @Test
    void aLongMoveNumberIsShownWhole() {
        ScreenFixture game = new ScreenFixture("chess", Map.of("fen", "7k/P7/8/8/8/8/8/K7 w - - 0 123456"), 0);
        assertThat(game.type("Kb1\n").text()).contains("123456. ›Kb1");
    }

    @Test
    void relaxedRulesAskForNoPromotion() {
        ScreenFixture game = new ScreenFixture("chess", Map.of("variant", "relaxed", "fen", PROMOTION.get("fen")), 0);
        assertThat(game.type("a7\n").press(UP, ENTER).text()).contains("relaxed rules", "›a8=Q");
    }

    @Test
    void aPremoveIsMarkedAndIsPlayedWhenTheTurnComes() {
        ScreenFixture game = after(0, "e4").type("Nf3\n");
        assertThat(game.text()).contains("{♘}", "{ }", "Premove: g1f3");
        assertThat(view(game.play(1, new Chess.Move("e5"))).history()).containsExactly("e4", "e5", "Nf3");
        assertThat(game.text()).doesNotContain("{", "Premove");
    }

    @ParameterizedTest
    @CsvSource({
        "e4 d5 Nc3, c3 e4, dxe4, Nxe4",
        "e4 d5 Nc3, nxe4, dxe4, Nxe4",
        "e4, exd5, d5, exd5",
        "e4 a6 e5, e5 d6, d5, exd6",
        "e4 e5 Nf3 Nc6 Bc4, O-O, Bc5, O-O",
        "e4 e5 Nf3 Nc6 Bc4, e1 h1, Bc5, O-O",
        "a4 a6 h4, Ra3, e6, Ra3",
        "h4 a6 Nf3, Rh3 Rh2, e6, Rh2",
        "h4 a6 Nf3, Rg1, e6, Rg1",
        "a4 b5 axb5 a6 bxa6 Bb7 axb7, bxa8, e6, bxa8=Q",
        "a4 b5 axb5 a6 bxa6 Bb7 axb7, b7 a8 n, e6, bxa8=N"
    })
    void aPremoveMayBeAnyMoveThatCouldBecomeLegal(String opening, String lines, String reply, String played) {
        ScreenFixture game = after(0, opening).type(lines.replace(' ', '\n') + "\n");
        assertThat(view(game.play(1, new Chess.Move(reply))).history()).endsWith(reply, played);
    }

    @Test
    void aPremoveThatIsNotLegalByThenIsDroppedAndOneThatNeverCouldBeIsRefused() {
        ScreenFixture game = after(0, "e4").type("Ne5\ne4e5\n").play(1, new Chess.Move("e5"));
        assertThat(game.said)
                .satisfiesExactly(
                        never -> assertThat(never).startsWith("That is no premove"),
                        dropped -> assertThat(dropped).startsWith("Premove e4e5 is dropped. "));
        assertThat(view(game).history()).hasSize(2);
    }

    @Test
    void backspaceCancelsAPremove() {
        ScreenFixture game = after(0, "e4").type("d4\n").press(BACKSPACE).play(1, new Chess.Move("e5"));
        assertThat(game.said).containsExactly("Premove d2d4 is cancelled.");
        assertThat(view(game).history()).hasSize(2);
    }

    @Test
    void aPickedPieceStaysPickedThroughTheOpponentsMoveUnlessItIsTaken() {
        ScreenFixture game = after(0, "e4").type("e4\n").play(1, new Chess.Move("d5"));
        assertThat(game.text()).contains("Move the pawn on e4 where?");
        game.type("Nc3\ne4\n").play(1, new Chess.Move("dxe4"));
        assertThat(game.text()).contains("Pick a piece");
    }

    @Test
    void aWatcherHasNoCursorAndMayFlipTheBoard() {
        ScreenFixture game = after(null, "e4 e5").type("d4\n");
        assertThat(game.text()).contains("a    b    c").doesNotContain("[");
        assertThat(game.type("f").text()).contains("c    b    a");
    }

    @Test
    void randomKeysNeverBreakIt() {
        List<Key> keys = List.of(UP, UP, DOWN, LEFT, ENTER, ENTER, BACKSPACE, Key.Named.PAGE_UP);
        Random random = new Random(6);
        ScreenFixture game = new ScreenFixture("chess", Map.of(), 0);
        for (int press = 0; press < 3000; press++) {
            Key odd = random.nextBoolean() ? new Key.Typed(32 + random.nextInt(95)) : new Key.Pasted("a\n棋".repeat(99));
            game.press(random.nextInt(12) == 0 ? odd : keys.get(random.nextInt(keys.size())));
            if (game.roomView().update().toMove().contains(1)) {
                game.play(1, new Chess.Move(view(game).legal().get(0))).draw();
            }
        }
        assertThat(view(game).history()).hasSizeGreaterThan(4);
    }
}
