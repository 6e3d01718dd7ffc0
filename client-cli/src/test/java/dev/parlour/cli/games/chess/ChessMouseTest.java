package dev.parlour.cli.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.fullscreen.ScreenMouse;
import dev.parlour.cli.fullscreen.ScreenPoint;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChessMouseTest {
    private ScreenFixture game = new ScreenFixture("chess", Map.of(), 0);
    private ScreenMouse mouse = new ScreenMouse(game);

    private void start(Map<String, String> options, int seat) {
        game = new ScreenFixture("chess", options, seat);
        mouse = new ScreenMouse(game);
    }

    /** Finds a square by the letters under the board and the numbers beside it. */
    private ScreenPoint at(String square) {
        boolean white = game.roomView().isMine(0);
        ScreenPoint corner = mouse.find(white ? "a    b" : "h    g");
        int file = square.charAt(0) - 'a';
        int rank = square.charAt(1) - '1';
        return corner.plus(5 * (white ? file : 7 - file), -2 - 2 * (white ? rank : 7 - rank));
    }

    private List<String> history() {
        return game.roomView().view(ChessView.class).history();
    }

    @Test
    void aPieceIsClickedOrDraggedFromEitherSide() {
        mouse.click(at("e2")).click(at("e4"));
        assertThat(history()).containsExactly("e4");

        start(Map.of(), 1);
        game.play(0, new Chess.Move("e4"));
        mouse.click(at("g8")).drag(at("g8"), at("f6"));
        assertThat(history()).containsExactly("e4", "Nf6");
    }

    @Test
    void aSecondClickOrADropOffTheBoardPutsThePieceDown() {
        assertThat(mouse.click(at("e2")).find("(♙)")).isEqualTo(at("e2").plus(-1, 0));
        mouse.click(at("e2"));
        assertThat(game.text()).doesNotContain("(♙)");
        mouse.drag(at("e2"), new ScreenPoint(79, 0));
        assertThat(game.text()).doesNotContain("(♙)");
        assertThat(history()).isEmpty();
    }

    @Test
    void aHandThatSlipsAfterTheSecondClickMakesNoPremove() {
        mouse.click(at("e2")).drag(at("e4"), at("e5"));
        game.play(1, new Chess.Move("a6"));
        assertThat(game.screen().canCancel(game.roomView())).isFalse();
        assertThat(history()).containsExactly("e4", "a6");
    }

    @Test
    void aHeldPieceSurvivesTheOpponentsMove() {
        start(Map.of(), 1);
        mouse.press(at("e7")).move(at("e6"));
        game.play(0, new Chess.Move("e4"));
        mouse.release(at("e5"));
        assertThat(history()).containsExactly("e4", "e5");
    }

    @Test
    void aPromotionIsClickedFromItsList() {
        start(Map.of("fen", "7k/P7/8/8/8/8/7P/K7 w - - 0 1"), 0);
        mouse.drag(at("a7"), at("a8")).click("Knight");
        assertThat(history()).containsExactly("a8=N");
    }
}
