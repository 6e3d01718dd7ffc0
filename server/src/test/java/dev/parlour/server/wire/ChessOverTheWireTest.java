package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ChessOverTheWireTest {
    private static final String CLOCK = "'clock':{'initial':60,'increment':2}";
    private static final String QUEEN_AGAINST_KING = "4k3/8/8/8/8/8/8/3QK3";

    /** White takes all fifteen of Black's other pieces. */
    private static final String TO_A_BARE_KING = """
            e4 d5 exd5 Qd6 Qh5 Qc6 dxc6 a6 cxb7 a5 bxa8=Q a4 Qxb8 a3 Nxa3 h6 Qxh6 g6 Qxh8 g5 Qxg8 g4
            Qxg4 e6 Qxe6+ Be7 Qxc7 f6 Qxf6 Bd7 Qcxd7+ Kxd7 Qxe7+ Kc8
            """;

    private final ManualTime time = new ManualTime();

    @AutoClose
    private TestServer server = new TestServer(time, "--memory");

    @ParameterizedTest
    @CsvSource({"standard, e4 e5 Bc4 Nc6, Qh5 Nf6 Qxf7#, checkmate", "relaxed, e3 f6 Qh5 a6, Nc3 a5 Qxe8, king_taken"})
    void aGameWithClocksIsFinishedAcrossARestart(
            String variant, String opening, String ending, String reason, @TempDir Path data) {
        restartOn(data);
        TwoPlayerRoom before = seat("Anne", "'options':{'variant':'%s'},%s".formatted(variant, CLOCK));
        JsonNode left = play(before, opening);
        assertHas(left, "{'clocks':[59000,59000]}");

        restartOn(data);
        TwoPlayerRoom after = server.resume(before);
        assertHas(after.update(0), "{'view':%s,'toMove':[0],'clocks':[59000,59000]}", left.path("view"));
        JsonNode end = play(after, ending);

        assertHas(end.path("result"), "{'winner':0,'reason':'%s'}", reason);
        assertThat(end.at("/clocks/1").intValue()).isEqualTo(56_000);
        assertThat(end.at("/view/history").valueStream().map(JsonNode::stringValue))
                .containsExactly((opening + " " + ending).split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"easy,standard", "normal,standard", "hard,standard", "easy,relaxed", "normal,relaxed", "hard,relaxed"})
    void theBotAnswersWithALegalMove(String level, String variant) {
        try (TestServer inRealTime = new TestServer()) {
            WireClient anne = inRealTime.guest("Anne");
            String room = anne.create("'game':'chess','options':{'variant':'%s'},'bot':'%s','seat':0", variant, level);
            anne.last("update");

            JsonNode asked = anne.move(room, "%s", move("e3"));
            JsonNode answered = anne.await(where("/events/0/seat", 1));

            assertThat(asked.at("/view/legal")).contains(answered.at("/view/lastMove"));
            assertHas(answered, "{'toMove':[0]}");
        }
    }

    @Test
    void aGameIsServedAsPgnOnceItIsOver() {
        TwoPlayerRoom game = seat("A \\\"Q\\\" \\\\ B", CLOCK);
        play(game, "f3 e5 g4");
        assertThat(pgn(game).statusCode()).isEqualTo(404);

        play(game, "d8h4");

        HttpResponse<String> pgn = pgn(game);
        assertThat(pgn.statusCode()).isEqualTo(200);
        assertThat(pgn.headers().firstValue("Content-Type")).hasValue("application/vnd.chess-pgn; charset=utf-8");
        assertThat(pgn.body()).isEqualTo("""
                [Event "Casual game"]
                [Site "Parlour room %s"]
                [Date "2027.01.15"]
                [Round "-"]
                [White "A \\"Q\\" \\\\ B"]
                [Black "Ben"]
                [Result "0-1"]
                [BlackElo "1500"]
                [Termination "normal"]
                [TimeControl "60+2"]
                [WhiteElo "1500"]

                1. f3 {[%%clk 0:01:02]} 1... e5 {[%%clk 0:01:02]} 2. g4 {[%%clk 0:00:59]} 2...
                Qh4# {[%%clk 0:00:59]} 0-1

                """.formatted(game.code()));
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/8/8/8/R3K3 w - - 0 1, Black has no king",
        "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1, Black is in check",
        "P3k3/8/8/8/8/8/8/4K3 w - - 0 1, the pawn on a8 stands on a back rank",
        "4k3/8/8/8/8/8/8/R3K3 w K - 0 1, the castling right K has no rook on h1"
    })
    void anImpossiblePositionIsRefusedWithItsCause(String fen, String cause) {
        WireClient anne = server.guest("Anne");
        for (String request : List.of("create", "queue")) {
            JsonNode answer = anne.ask("{'type':'%s','game':'chess','options':{'fen':'%s'}}", request, fen);

            assertError(answer, "bad_options");
            assertThat(answer.path("message").stringValue()).contains(cause);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theQueueRatesAGameUnlessItStartsFromAFen(boolean fromFen) {
        String options = fromFen ? "{'fen':'" + QUEEN_AGAINST_KING + " w'}" : "{}";
        TwoPlayerRoom game = server.queue("'game':'chess','rated':true,'options':" + options);
        play(game, fromFen ? "Kf2 Kf7" : "e4 e5");

        game.request(1, "resign");

        assertHas(game.seat(0).last("room"), "{'rated':%s}", !fromFen);
        assertThat(pgn(game).body()).startsWith(fromFen ? "[Event \"Casual game\"]" : "[Event \"Rated game\"]");
    }

    @ParameterizedTest
    @CsvSource({"Qd2 Kf7, , 1/2-1/2", "Qd2 Kf7 Qd3, 0, 1-0"})
    void aFlagLosesUnlessItFallsAgainstABareKing(String moves, Integer winner, String score) {
        TwoPlayerRoom game = seat("Anne", "'options':{'fen':'%s w'},%s".formatted(QUEEN_AGAINST_KING, CLOCK));
        play(game, moves);

        time.advance(Duration.ofSeconds(62));

        assertHas(game.seat(0).awaitResult(), "{'winner':%s,'reason':'timeout'}", winner);
        assertThat(pgn(game).body()).contains("[Result \"" + score + "\"]", "[Termination \"time forfeit\"]");
    }

    @Test
    void aBotWithAStrengthIsNamedAfterIt() {
        WireClient anne = server.guest("Anne");

        JsonNode room = anne.expect("room", "{'type':'create','game':'chess','bot':'easy','options':{'strength':6}}");

        assertHas(room.at("/players/1"), "{'name':'Bot (strength 6)','level':'easy'}");
        assertError(anne.ask("{'type':'create','game':'chess','options':{'strength':9}}"), "bad_options");
    }

    @Test
    void aFlagIsADrawWhenTheOnlyMoveLeftTakesTheLastPiece() {
        TwoPlayerRoom game = seat("Anne", "'options':{'fen':'4k1r1/8/8/8/8/8/P6P/7K w'}," + CLOCK);
        play(game, "a3 Rg1+");

        time.advance(Duration.ofSeconds(62));

        assertHas(game.seat(0).awaitResult(), "{'winner':null,'reason':'timeout'}");
    }

    @Test
    void resigningAgainstABareKingIsRatedAndExportedAsADraw() {
        TwoPlayerRoom game = server.queue("'game':'chess','rated':true");
        for (String text : TO_A_BARE_KING.strip().split("\\s+", -1)) {
            time.advance(Duration.ofSeconds(1));
            game.move(game.toMove(), move(text));
        }

        assertHas(game.request(0, "resign").path("result"), "{'winner':null,'reason':'resigned'}");

        JsonNode over = game.seat(0).await(WireClient.type("room").and(WireClient.where("/status", "over")));
        assertHas(over.at("/players/0"), "{'rating':1500,'ratingChange':0}");
        assertThat(pgn(game).body()).contains("Rated game", "[Result \"1/2-1/2\"]");
    }

    @Test
    void aRelaxedGameGoesOnBetweenBareKings() {
        TwoPlayerRoom game = seat("Anne", "'options':{'variant':'relaxed','fen':'4k3/8/4K3/8/8/8/8/Q7 w'}");

        assertHas(play(game, "Qa7 Kf8 Qf7 Kxf7 Kxf7").path("result"), "{'winner':0,'reason':'king_taken'}");
        assertThat(pgn(game).body()).containsSubsequence("[FEN", "[SetUp", "[Termination", "[TimeControl", "[Variant");
    }

    private void restartOn(Path data) {
        server.close();
        server = new TestServer(time, "--data=" + data);
    }

    /** Seats a guest as White and Ben as Black, in a room created with the given fields. */
    private TwoPlayerRoom seat(String name, String fields) {
        return TwoPlayerRoom.create(server.guest(name), server.guest("Ben"), "'game':'chess','seat':0," + fields);
    }

    /** Plays moves at five seconds each, and gives the last update. */
    private JsonNode play(TwoPlayerRoom game, String moves) {
        for (String text : moves.split(" ", -1)) {
            time.advance(Duration.ofSeconds(5));
            game.move(game.toMove(), move(text));
        }
        return game.update(0);
    }

    private HttpResponse<String> pgn(TwoPlayerRoom game) {
        return server.get("/api/replays/" + game.code() + ".pgn");
    }

    private static String move(String text) {
        return "{'kind':'move','text':'%s'}".formatted(text);
    }
}
