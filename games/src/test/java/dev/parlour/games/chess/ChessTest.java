package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.chess.board.Variant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessTest {
    private final Chess chess = new Chess();

    private ChessState play(Variant variant, String fen, String moves) {
        ChessState state = ChessState.from(new Chess.Options(variant, fen).start());
        for (String move : moves == null ? new String[0] : moves.split(" ")) {
            assertThat(state.status()).as("before " + move).isInstanceOf(Status.ToMove.class);
            state = ((Step.Accepted<ChessState>) attempt(state, move)).state();
        }
        return state;
    }

    private Step<ChessState> attempt(ChessState state, String text) {
        return chess.play(state, state.board().side(), new Chess.Move(text), null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STANDARD |                                  | f3 e5 g4 Qh4                    | 1 | checkmate
            STANDARD | 7k/8/5K2/6Q1/8/8/8/8 w           | Qg6                             |   | stalemate
            STANDARD | 7k/8/8/8/8/8/r7/KN6 w            | Kxa2                            |   | insufficient_material
            STANDARD | 5b1k/8/8/8/8/8/r7/K1B5 w         | Kxa2                            |   | insufficient_material
            STANDARD |                                  | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 |   | repetition
            STANDARD | 7k/8/8/8/8/8/8/KR6 w - - 98 70   | Rb2 Kg8                         |   | fifty_moves
            STANDARD | 7k/8/6K1/8/8/8/8/1R6 w - - 99 70 | Rb8                             | 0 | checkmate
            RELAXED  |                                  | e3 f6 Qh5 a6 Qxe8               | 0 | king_taken
            RELAXED  |                                  | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 |   | repetition
            RELAXED  | 7k/8/8/8/p7/1p6/pp6/rr2K3 w      | Kd1 Rxd1                        | 1 | king_taken
            RELAXED  | 4k3/8/4K3/8/8/8/8/Q7 w           | Qa7 Kf8 Qf7 Kxf7 Kxf7           | 0 | king_taken
            RELAXED  | 4k3/8/8/1B6/8/8/8/4K3 w          | Bxe8                            | 0 | king_taken
            RELAXED  | 4k3/8/4K3/8/8/8/8/8 w            | Ke7 Kxe7                        | 1 | king_taken
            """)
    void gamesEndByTheRules(Variant variant, String fen, String moves, Integer winner, String reason) {
        assertThat(play(variant, fen, moves).status()).isEqualTo(new Status.Over(winner, reason));
    }

    @Test
    void aLostCastlingRightMakesAPositionAnotherOne() {
        ChessState state = play(Variant.STANDARD, "r3k3/8/8/8/8/8/8/4K2R w Kq", "Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8");

        assertThat(state.status()).isEqualTo(Status.toMove(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                               | e2e4      | e4
                                               | E2 E4     | e4
                                               | e2-e4     | e4
                                               | e2 to e4  | e4
                                               | 1. e4!?   | e4
                                               | nf3       | Nf3
                                               | Ng1–f3    | Nf3
                                               | ♘f3       | Nf3
                                               | B4        | b4
                                               | B1C3      | Nc3
            4k3/8/8/3pP3/8/8/8/4K3 w - d6      | exd6 e.p. | exd6
            4k3/8/8/3pP3/8/8/8/4K3 w - d6      | ed6ep     | exd6
            k7/4P3/8/8/8/8/8/4K3 w             | e8=Q      | e8=Q+
            k7/4P3/8/8/8/8/8/4K3 w             | e8Q+      | e8=Q+
            k7/4P3/8/8/8/8/8/4K3 w             | e7e8b     | e8=B
            4k3/8/8/8/8/8/8/R3K2R w KQ         | 0-0       | O-O
            4k3/8/8/8/8/8/8/R3K2R w KQ         | o-o-o     | O-O-O
            4k3/8/8/8/8/8/8/R3K2R w KQ         | e1h1      | O-O
            4k3/8/8/8/2n5/1P6/8/4KB2 w         | bxc4      | bxc4
            4k3/8/8/8/2n5/1P6/8/4KB2 w         | Bxc4      | Bxc4
            4k3/8/8/8/2n5/8/8/4KB2 w           | bxc4      | Bxc4
            4k3/8/8/R7/8/8/8/R3K3 w            | a1a3      | R1a3
            4k3/8/8/8/8/8/8/1N2KN2 w           | b1d2      | Nbd2
            1k6/8/8/8/4Q2Q/8/8/K6Q w           | h4e1      | Qh4e1
            4r1k1/8/8/8/8/8/4N3/1N2K3 w        | Nc3       | Nc3
            """)
    void movesAreReadAsPeopleTypeThem(String fen, String typed, String san) {
        var step = (Step.Accepted<ChessState>) attempt(play(Variant.STANDARD, fen, null), typed);

        assertThat(step.state().history()).containsExactly(san);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STANDARD |                             | hello | unreadable     | like e2e4
            STANDARD |                             | Sf3   | unreadable     | The piece letters are not English: S
            STANDARD |                             | Cf3   | unreadable     | The piece letters are not English: C
            STANDARD |                             | e2e9  | unreadable     | like e2e4
            STANDARD |                             | e4e5  | no_piece       | There is no piece on e4.
            STANDARD |                             | e7e5  | not_your_piece | The pawn on e7 is your opponent's.
            STANDARD |                             | e2e5  | cannot_move_so | A pawn steps one square
            STANDARD |                             | e2d3  | cannot_move_so | only to capture
            STANDARD |                             | Ng3   | cannot_move_so | A knight jumps in an L
            STANDARD |                             | Bc4   | path_blocked   | The pawn on e2 is in the way.
            STANDARD |                             | a1a8  | path_blocked   | The pawn on a2 is in the way.
            STANDARD |                             | Nd2   | path_blocked   | The pawn on d2 is in the way.
            STANDARD |                             | O-O   | path_blocked   | The bishop on f1 is in the way.
            STANDARD |                             | e4=Q  | cannot_move_so | reaches the last rank
            STANDARD | 4k3/8/8/8/8/4n3/4P3/4K3 w   | e4    | path_blocked   | The knight on e3 is in the way.
            STANDARD | 4k3/8/8/8/8/8/4P3/4K3 w     | Qd4   | no_piece       | You have no queen
            STANDARD | 4r1k1/8/8/8/8/8/4N3/4K3 w   | Nc3   | king_in_check  | put your king in check from the rook on e8
            STANDARD | 4r1k1/8/8/8/8/8/P7/4K3 w    | a3    | king_in_check  | leaves your king in check
            STANDARD | 5rk1/8/8/8/8/8/8/4K2R w K   | O-O   | king_in_check  | through it
            STANDARD | 6k1/8/8/8/8/8/8/4K2R w -    | O-O   | cannot_move_so | have not moved
            STANDARD | 4k3/8/8/8/8/8/8/1N2KN2 w    | Nd2   | ambiguous      | Nbd2 or Nfd2
            STANDARD | 4k3/8/8/8/2n5/1P6/8/4KB2 w  | bc4   | ambiguous      | bxc4 or Bxc4
            STANDARD | k7/4P3/8/8/8/8/8/4K3 w      | e7e8  | ambiguous      | Say what the pawn becomes
            RELAXED  |                             | e4    | cannot_move_so | A pawn steps one square straight ahead and
            RELAXED  | 6k1/8/8/8/8/8/8/4K2R w K    | O-O   | cannot_move_so | no castling
            RELAXED  | k7/4P3/8/8/8/8/8/4K3 w      | e8=N  | cannot_move_so | to a queen.
            """)
    void refusalsSayWhy(Variant variant, String fen, String typed, String reason, String words) {
        var refused = (Step.Refused<ChessState>) attempt(play(variant, fen, null), typed);

        assertThat(refused.reason()).isEqualTo(reason);
        assertThat(refused.message()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8/8/8/8/8/8/8/KR6 w               | Black has no king
            k7/8/8/8/8/8/8/KK5R w             | White has 2 kings
            k7/8/8/8/8/8/8/R3K3 w             | Black is in check, but it is White's move
            k6P/8/8/8/8/8/8/4K3 w             | the pawn on h8 stands on a back rank
            k7/8/8/8/8/8/4P3/4K3 w K          | the castling right K has no rook on h1
            k7/8/8/8/8/8/8/3K3R w K           | the castling right K has no king on e1
            k7/8/8/8/8/8/4P3/4K3 w H          | the castling right K has no rook on h1
            k7/8/8/8/8/8/8/4K1R1 w G          | a rook on g1 is Chess960
            k7/8/8/8/8/8/4P3/4K3 w - d6       | en passant
            k7/8/8/8/8/4P3/4K3 w              | 7 ranks
            k7/8/8/8/8/8/4P4/4K3 w            | rank 2 has 9 squares
            k7/8/8/8/8/8/4X3/4K3 w            | rank 2 holds something
            k7/8/8/8/8/8/4P3/4K3 x            | w or b
            k7/8/8/8/8/8/4P3/4K3 w - - -1 1   | counts of moves
            k7/8/8/8/8/8/8/4K3 w              | already over (insufficient_material)
            """)
    void impossiblePositionsAreRefusedWithTheirCause(String fen, String cause) {
        assertThatThrownBy(() -> new Chess.Options(Variant.STANDARD, fen)).hasMessageContaining(cause);
    }

    @Test
    void theViewShowsAnEnPassantSquareOnlyWhenTheCaptureIsLegal() {
        assertThat(view(play(Variant.STANDARD, null, "e4")).fen()).endsWith(" b KQkq - 0 1");
        assertThat(view(play(Variant.STANDARD, null, "e4 a6 e5 d5")).fen()).endsWith(" w KQkq d6 0 3");
        assertThat(view(play(Variant.STANDARD, "7k/3p4/8/K3P2r/8/8/8/8 b", "d5"))
                        .fen())
                .endsWith(" w - - 0 2");
    }

    @Test
    void theViewHoldsTheLegalMovesTheCheckAndTheHistory() {
        ChessView view = view(play(Variant.STANDARD, null, "e4 f6 d1h5"));

        assertThat(view)
                .isEqualTo(new ChessView(view.fen(), List.of("g7g6"), true, "d1h5", List.of("e4", "f6", "Qh5+")));
    }

    @Test
    void inRelaxedChessAPawnBecomesAQueenAndAKingMayWalkIntoDanger() {
        ChessState state = play(Variant.RELAXED, "k7/4P3/8/8/8/8/8/4K3 w", "e7e8 Kb8");

        assertThat(state.history()).containsExactly("e8=Q", "Kb8");
        assertThat(view(state).legal()).contains("e8b8");
    }

    @ParameterizedTest
    @CsvSource({
        "k7/q7/8/8/8/8/8/4K3 w, false",
        "k7/q7/8/8/8/8/8/4KN2 w, false",
        "k7/r7/8/8/8/8/8/4KN2 w, true",
        "k7/r7/8/8/8/8/8/4KB2 w, false",
        "k7/p7/8/8/8/8/8/4KB2 w, true",
        "k7/8/8/8/8/8/8/4KNN1 w, true",
        "k7/8/8/8/8/8/4P3/4K3 w, true"
    })
    void onlyASideThatCouldMateWinsOnTime(String fen, boolean whiteCould) {
        assertThat(chess.couldWin(play(Variant.STANDARD, fen, null), 0)).isEqualTo(whiteCould);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the only move takes the rook | STANDARD | 4k1r1/8/8/8/8/8/P6P/7K w          | a3 Rg1+ | false
            the king may step aside      | STANDARD | 4k1r1/8/8/8/8/7P/P7/7K w          | a3 Rg1+ | true
            either capture takes it      | STANDARD | 4k1r1/8/8/8/8/8/P6P/R6K w         | a3 Rg1+ | false
            a pawn is left over          | STANDARD | 4k1r1/p7/8/8/8/8/P6P/7K w         | a3 Rg1+ | true
            the only move stalemates     | STANDARD | k5r1/p7/P2B4/8/8/8/7P/7K b        | Rg1+    | false
            any move is the fiftieth     | STANDARD | 6rk/6pp/8/8/8/8/8/K7 w - - 99 80  |         | false
            a capture saves the game     | STANDARD | 7k/7p/8/8/8/8/1r6/K7 w - - 99 80  |         | true
            a bare king can take a king  | RELAXED  | 4k3/8/8/8/8/8/8/3QK3 w            |         | true
            a wall is not detected       | STANDARD | 4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w |       | true
            """)
    void blackCouldWinUnlessEveryLineSoonRulesItOut(
            String what, Variant variant, String fen, String moves, boolean could) {
        assertThat(chess.couldWin(play(variant, fen, moves), 1)).as(what).isEqualTo(could);
    }

    @Test
    void aSearchTooWideToFinishGivesUp() {
        // Every line is drawn within eight plies unless Black mates, and there are billions of them.
        ChessState state = play(Variant.STANDARD, "n6k/8/8/8/8/8/8/KNNNNNNN w - - 92 80", null);

        assertThat(chess.couldWin(state, 1)).isTrue();
    }

    @Test
    void castlingRightsMayBeGivenByFile() {
        assertThat(new Chess.Options(Variant.STANDARD, "r3k2r/8/8/8/8/8/8/R3K2R w HAa").fen())
                .isEqualTo("r3k2r/8/8/8/8/8/8/R3K2R w KQq - 0 1");
    }

    private ChessView view(ChessState state) {
        return chess.view(state, new Viewer(null, false));
    }
}
