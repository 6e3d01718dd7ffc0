package dev.parlour.games.chess.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.chess.board.Fen;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnReaderTest {
    private static final String NEXT = "\n[Event \"next\"]\n1. d4 {fine} *";

    private static List<PgnEntry> read(String text) throws IOException {
        PgnReader reader = new PgnReader(new StringReader(text));
        List<PgnEntry> entries = new ArrayList<>();
        for (var next = reader.next(); next.isPresent(); next = reader.next()) {
            entries.add(next.get());
        }
        return entries;
    }

    private static List<String> summary(String text) throws IOException {
        return read(text).stream()
                .map(entry -> entry instanceof PgnEntry.Game game
                        ? game.moves().size() + " " + game.result()
                        : ((PgnEntry.Fault) entry).sentence())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 0-1",
                "1. e4 1... e5 2. Nf3 2. ... Nf6 3 Bc4 3…Bc5 4. O-O ½-½",
                "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1",
                "Some games\r\uFEFF[A \"b\"]\r\r[C \"d\"]\r% e3\r1. e4 ; d4 {\re5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O*",
                "1. e4$1 e5!? (1... c5 (1... e6 {)} 1-0) 2. c3) 2. Nf3± Nf6 +/- 3. Bc4 N Bc5 = 4. O-O+- 1/2-1/2",
                "[Variant \"From Position\"] 1. e4 {as in\n[Event \"x\"]\n} e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O"
            })
    void everySpellingOfAGameGivesItsPosition(String text) throws IOException {
        assertThat(read(text))
                .map(entry -> Fen.write(((PgnEntry.Game) entry).end()))
                .containsExactly("rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 a6 2. e5 d5 3. exd6 e.p. 1-0                        | 5 1-0
            1. e4 -- 2. d4 Z0 0-1                                     | 4 0-1
            1. e4 <> 2. d4 null 0-1                                   | 4 0-1
            [Result "0-0"] 0-0                                        | 0 *
            [Result "0-0"] 1. e4 e5 0-0                               | 2 *
            [Result "1-0"] 1. e4 e5 2. 0-0                            | Game 1, move 2. 0-0:
            Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4        | 13 *
            [FEN "7k/P7/8/8/8/8/8/K7 w KQ - 0 1"] 1. a8(Q)+           | 1 *
            [Variant "Relaxed"] 1. e3 f6 2. Qh5 a6 3. Qxe8 1-0        | 5 1-0
            1. e4 {best was 1. d4 {+0.30/21} } e5 *                   | 2 *
            1. e4 {or {+0.3} d4 {a {b} c} d5 {x} } e5 *               | 2 *
            1. e4 {a {b {c} d4 } d5 } e5 *                            | 2 *
            1. e4 {sad :-{ } e5 {fine} 2. Nf3 *                       | 3 *
            1. e4 } e5 *                                              | 2 *
            [FEN "4k3/8/8/8/8/8/8/4K2R w H - 0 1"] 1. O-O *           | 1 *
            [FEN "r3k2r/8/8/8/8/8/8/R3K2R w AHah -"] 1. O-O O-O-O *   | 2 *
            [FEN "4k3/8/8/8/8/8/8/4K2R w HC - 0 1"] 1. O-O *          | 1 *
            [FEN "4k3/8/8/8/8/8/8/4K1R1 w G - 0 1"] 1. O-O *          | Game 1, tags: That FEN is impossible: castling
            1. e4 e5 2. Sf3 Sc6 *                                     | Game 1, move 2. Sf3: The piece letters are not English
            1. e4 e5 2. Cf3 Cc6 *                                     | Game 1, move 2. Cf3: The piece letters are not English
            1. e4 e5 2. Кf3 *                                         | Game 1, move 2. Кf3: The piece letters are not English
            1. c3 e5 2. e3 e4 3. Qa4 a6 4. Dd4 *                      | Game 1, move 4. Dd4: The piece letters are not English
            [FEN "7k/P7/8/8/8/8/8/K7 w"] 1. a8=D+ *                   | Game 1, move 1. a8=D: The piece letters are not English
            1. e4 d5 2. ed c6 3. dxc *                                | 5 *
            [FEN "7k/8/3p4/4P3/3p4/4P3/8/K7 w"] 1. ed *               | Game 1, move 1. ed: That fits 2 captures
            [FEN "4k3/8/8/8/8/8/8/4K2R w K e6 - -"] 1. O-O *          | 1 *
            1. D4 e5 2. Dxe5 *                                        | 3 *
            [Event "no moves"] [Result "0-1"]                         | 0 0-1
            [Event "x"] 1. e4 e5 2. Ke3 Nf6 1-0                       | Game 1, move 2. Ke3:
            [Event "x"] 1. e4 {oh e5                                  | Game 1, move 1...: A comment is never
            [Event "x"] 1. e4 (1. d4 d5                               | Game 1, move 1...: A variation is never
            1. e4 f6 2. Qh5+ --                                       | Game 1, move 2... --: A side in check
            [Variant "Atomic"] 1. e4 *                                | Game 1, tags: The variant Atomic is not
            [FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *                       | Game 1, tags: That FEN is impossible
            """)
    void aGameIsReadOrReportedAndTheNextIsUnharmed(String text, String expected) throws IOException {
        List<String> games = summary(text + NEXT);
        assertThat(games).hasSize(2).endsWith("1 *");
        assertThat(games.get(0)).startsWith(expected);
    }

    @Test
    void gamesNeedNeitherTagsNorResultsToBeToldApart() throws IOException {
        assertThat(summary("1. e4 e5 1. d4 1-0 1. c4")).containsExactly("2 *", "1 1-0", "1 *");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [White "A \\"B\\"] \\\\"] | A "B"] \\
            [White "A "B" C"]         | A "B" C
            [White "C:\\games\\"]     | C:\\games\\
            [ white  Anne]            | Anne
            """)
    void tagsAreReadHoweverTheyAreEscaped(String tag, String value) throws IOException {
        assertThat(((PgnEntry.Game) read(tag + "\n1. e4").get(0)).tags().get("White"))
                .isEqualTo(value);
    }

    @Test
    void depthAndLengthCostNoStackAndEndlessGamesAreRefused() throws IOException {
        assertThat(summary("1. e4 " + "(".repeat(200_000) + ")".repeat(200_000) + "{" + "x".repeat(200_000) + "} e5"))
                .containsExactly("2 *");
        assertThat(summary("-- ".repeat(PgnGameBuilder.MAX_PLIES + 1)).get(0)).contains("at most 20000 plies");
    }
}
