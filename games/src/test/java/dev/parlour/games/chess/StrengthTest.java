package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Budget;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.engine.AlphaBetaSearch;
import dev.parlour.games.chess.engine.SkillLevel;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.match.ThinkingTime;
import dev.parlour.protocol.Level;
import dev.parlour.testing.Prerequisites;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick tests count nodes, so they repeat exactly. The slow ones are the measurements in the manual. */
class StrengthTest {
    private static final int[] POINTS = {1, 3, 3, 5, 9, 100, 0};

    private static Supplier<Budget> millis(int millis) {
        return () -> ThinkingTime.budget(Duration.ofMillis(millis), System::nanoTime);
    }

    private static EngineMatch.Side bot(Level level, Variant variant, long nodes) {
        return EngineMatch.bot(level, variant, level.ordinal(), () -> Budget.nodes(nodes));
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 6k1/5ppp/8/8/8/8/8/R3K3 w, a1a8",
        "STANDARD, 5r1k/6pp/7N/3Q4/8/8/8/6K1 w, d5g8",
        "STANDARD, r3k3/8/8/3N4/8/8/P7/4K3 w, d5c7",
        "STANDARD, 8/2q1P1k1/8/8/8/8/P7/7K w, e7e8n",
        "RELAXED, 4k3/q7/8/8/Q7/8/8/4K3 w, a4e8"
    })
    void hardFindsTheMove(Variant variant, String fen, String best) {
        int move = new AlphaBetaSearch(SkillLevel.FULL, 1)
                .bestMove(Fen.read(fen, variant), new long[0], Budget.nodes(50_000));

        assertThat(MoveEncoding.uci(move)).isEqualTo(best);
    }

    @Test
    void aBudgetIsKeptToEvenWhenItIsSpentFromTheStart() {
        long[] asked = {0};
        Board crowded = Fen.read("k7/pppqqqqq/2qqq3/8/8/2QQQ3/PPPQQQQQ/K7 w", Variant.STANDARD);

        int move = new AlphaBetaSearch(SkillLevel.FULL, 1)
                .bestMove(crowded, new long[0], nodes -> asked[0] = Math.max(asked[0], nodes));

        assertThat(MoveGenerator.legal(crowded)).contains(move);
        assertThat(asked[0]).isLessThan(1_000);
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    @Tag("slow")
    void eachLevelBeatsTheOneBelow(Variant variant) {
        assertThat(score(Level.NORMAL, Level.EASY, variant, 10, 20_000)).isGreaterThan(0.8);
        assertThat(score(Level.HARD, Level.NORMAL, variant, 4, 20_000)).isGreaterThan(0.7);
    }

    @Test
    @Tag("system")
    void easyLosesToABeginnerWhoOnlyLooksAtWhatCanBeTaken() {
        assertThat(EngineMatch.score(
                        "careful beginner v easy",
                        Variant.STANDARD,
                        40,
                        carefulBeginner(new Random(1)),
                        bot(Level.EASY, Variant.STANDARD, 20_000)))
                .isGreaterThan(0.6);
    }

    /** Takes a mate in one, and otherwise the most material after the opponent's greediest answer. It has no plan. */
    private static EngineMatch.Side carefulBeginner(Random random) {
        return (state, moves) -> {
            Board board = state.board();
            double[] noise = random.doubles(1 << 12).toArray();
            return MoveEncoding.uci(Arrays.stream(MoveGenerator.legal(board))
                    .boxed()
                    .max(Comparator.comparingDouble(move -> materialOutcome(board, move) + noise[move & 0xFFF]))
                    .orElseThrow());
        };
    }

    private static int materialOutcome(Board board, int move) {
        Board next = board.after(move);
        int worst = Arrays.stream(MoveGenerator.legal(next))
                .map(answer -> mates(next.after(answer)) ? 500 : gain(next, answer))
                .max()
                .orElse(next.inCheck() ? -500 : 50);
        return gain(board, move) - worst;
    }

    private static int gain(Board board, int move) {
        return POINTS[board.victim(move)] + (MoveEncoding.promotion(move) == Piece.QUEEN ? 8 : 0);
    }

    private static boolean mates(Board board) {
        return board.inCheck() && MoveGenerator.legal(board).length == 0;
    }

    @Test
    @Tag("slow")
    void hardSolvesWinAtChess() {
        List<String> positions = Prerequisites.dataLines("chess/tactics/wac.epd");
        long solved = positions.stream().filter(StrengthTest::solves).count();

        System.out.printf("Win at Chess: %d of %d%n", solved, positions.size());
        assertThat(solved).isGreaterThanOrEqualTo(270);
    }

    private static boolean solves(String epd) {
        Board board = Fen.readRecorded(String.join(" ", List.of(epd.split(" ")).subList(0, 4)), Variant.STANDARD);
        int move = new AlphaBetaSearch(SkillLevel.FULL, 1)
                .bestMove(board, new long[0], millis(1_000).get());
        return Arrays.stream(epd.replaceFirst(".* bm ([^;]*);.*", "$1").split(" "))
                .anyMatch(best -> MoveReader.legal(board, best) == move);
    }

    @Test
    @Tag("slow")
    void hardHoldsItsOwnAgainstStockfishAt2200() throws IOException {
        try (Stockfish stockfish =
                new Stockfish("setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 2200")) {
            EngineMatch.Side hard = EngineMatch.bot(Level.HARD, Variant.STANDARD, 1, millis(100));

            assertThat(EngineMatch.score(
                            "hard v Stockfish",
                            Variant.STANDARD,
                            100,
                            hard,
                            (state, moves) -> stockfish.bestMove(moves, 100)))
                    .isGreaterThanOrEqualTo(0.5);
        }
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    @Tag("slow")
    void eachLevelScores85PercentAgainstTheOneBelow(Variant variant) {
        assertThat(score(Level.NORMAL, Level.EASY, variant, 100, 30_000)).isGreaterThanOrEqualTo(0.85);
        assertThat(score(Level.HARD, Level.NORMAL, variant, 100, 30_000)).isGreaterThanOrEqualTo(0.85);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    @Tag("slow")
    void eachStrengthScoresFrom60To85PercentAgainstTheOneBelow(int strength) {
        double score = EngineMatch.score(
                "strength " + strength,
                Variant.STANDARD,
                100,
                atStrength(Level.HARD, strength),
                atStrength(Level.HARD, strength - 1));

        assertThat(score).isBetween(0.60, 0.85);
    }

    @Test
    void aStrengthTakesThePlaceOfTheLevel() {
        List<String> byEasy = EngineMatch.play(Variant.STANDARD, atStrength(Level.EASY, 2), atStrength(Level.EASY, 1))
                .moves();
        List<String> byHard = EngineMatch.play(Variant.STANDARD, atStrength(Level.HARD, 2), atStrength(Level.HARD, 1))
                .moves();

        assertThat(byEasy).isEqualTo(byHard);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9})
    void aStrengthOutOfRangeIsRefused(int strength) {
        assertThatThrownBy(() -> new Chess.Options(Variant.STANDARD, null, strength))
                .hasMessage("The strength is from 1 to 8.");
    }

    private static EngineMatch.Side atStrength(Level level, int strength) {
        return EngineMatch.bot(
                level, new Chess.Options(Variant.STANDARD, null, strength), strength, () -> Budget.nodes(300_000));
    }

    private static double score(Level stronger, Level weaker, Variant variant, int games, long nodes) {
        String title = stronger + " v " + weaker;
        return EngineMatch.score(title, variant, games, bot(stronger, variant, nodes), bot(weaker, variant, nodes));
    }
}
