package dev.parlour.cli.games.chess;

import static dev.parlour.cli.canvas.Key.Arrow.DOWN;
import static dev.parlour.cli.canvas.Key.Arrow.UP;
import static dev.parlour.cli.canvas.Key.Named.ENTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.games.chess.pgn.PgnEntry;
import dev.parlour.games.chess.pgn.PgnReader;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.testing.TcpProxy;
import java.io.StringReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayChessTest extends CommandTestBase {
    @TempDir
    Path folder;

    /** Tabs keep a FEN in one argument. */
    private static final String PROMOTION = "play chess --option FEN=7k/P7/8/8/8/8/8/K7\tw";

    private ServerAddress address() {
        return ServerAddress.parse("127.0.0.1:" + server.port());
    }

    private HttpResponse<String> pgn(String code) throws Exception {
        URI route = URI.create(address() + "/api/replays/" + code + ".pgn");
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(route).build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String codeOfFinished(RunningCommand run) throws Exception {
        assertThat(run.endInput().status()).as(run::err).isZero();
        return run.out().replaceFirst("(?s).*?Room (\\w+):.*", "$1");
    }

    @Test
    void aMoveIsAskedForInHalvesAndOneMayThinkAgain() throws Exception {
        RunningCommand run = piped("play chess --plain --bot easy").type("a1\ne2\nback\nb1\nG1\ng3\nf3\nh3\nresign");
        codeOfFinished(run);
        assertThat(run.out())
                .containsSubsequence(
                        "1 | R N B Q K B N R | 1",
                        "The rook on a1 has nowhere to go.",
                        "Move the pawn on e2 where? (e3 e4, or back)",
                        "Which piece?",
                        "knight on b1",
                        "knight on g1 where?",
                        "knight on g1 where?",
                        "You played Nf3.",
                        "You played h3.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a7\na8\nrook", "a8\nR", "a7-a8\nr", "a8=R"})
    void aPromotionIsAskedForUnlessGiven(String lines) throws Exception {
        RunningCommand run = piped(PROMOTION + " --bot easy").type(lines + "\nresign");
        codeOfFinished(run);
        assertThat(run.out()).contains("You played a8=R+.");
    }

    @Test
    void theKingAndThenItsRookCastleAndADrawnResignationIsExplained() throws Exception {
        RunningCommand run = piped("play chess --bot easy --side white --option fen=k7/8/8/8/8/8/8/4K2R\tw\tK")
                .type("a8\ne1\nh1\nresign");
        codeOfFinished(run);
        assertThat(run.out())
                .containsSubsequence(
                        "The king on a8 is your opponent's.",
                        "You played O-O.",
                        "Game over: a draw (resigned, but the other side could not win).");
    }

    @Test
    void theBoardAndThePromptComeAgainAfterALostConnection() throws Exception {
        try (TcpProxy proxy = new TcpProxy(server.port())) {
            RunningCommand run =
                    new RunningCommand(true, "play chess --bot easy --side white --server " + proxy.address());
            String prompt = "Which piece?" + System.lineSeparator();
            String before = run.sees(prompt).out();
            proxy.cut();
            run.sees(before + before.substring(before.indexOf(System.lineSeparator() + "    a b c")));
            assertThat(run.err()).contains("Connected again.");
            codeOfFinished(run.type("e4").sees("You played e4").type("resign"));
        }
    }

    @Test
    void theMenusOfferVariantAndColour() throws Exception {
        RunningCommand run = piped("play").type("chess\n2\nrelaxed\neasy\nblack\nresign");
        codeOfFinished(run);
        assertThat(run.out()).contains("variant relaxed", "h g f e d c b a", "8 | r n b k q b n r | 8", "as Black");
    }

    @ParameterizedTest
    @CsvSource({"easy, standard", "normal, relaxed", "hard, standard"})
    void theBotPlaysAtEveryLevel(String level, String variant) throws Exception {
        RunningCommand bot = piped(
                "bot --game chess --json --vs easy --move-time 5 --level " + level + " --option variant=" + variant);
        assertThat(bot.status()).as(bot::err).isZero();
        assertThat(bot.out()).containsPattern("checkmate|king_taken|stalemate|repetition|fifty_moves|insufficient");
    }

    @Test
    void aFinishedGameIsServedAsPgn() throws Exception {
        String name = "A\"]\\";
        RunningCommand white = piped("play chess --private --clock 300+2 --name " + name);
        String code = white.roomCode();
        RunningCommand black = piped("play --join " + code).type("e5\nQh4");
        white.type("f3").sees("played e5");
        assertThat(pgn(code).statusCode()).isEqualTo(404);
        codeOfFinished(white.type("g4"));
        codeOfFinished(black);
        assertThat(white.out()).contains("White is in check.", "(checkmate)", "/api/replays/" + code + ".pgn");
        var game = (PgnEntry.Game)
                new PgnReader(new StringReader(pgn(code).body())).next().orElseThrow();
        assertThat(game.tags()).containsEntry("White", name).containsEntry("TimeControl", "300+2");
        assertThat(game.moves()).hasSize(4);
        assertThat(game.result()).isEqualTo("0-1");
    }

    @Test
    void battleshipHasNoPgn() throws Exception {
        RunningCommand run =
                piped("play battleship --bot easy --option board=mini").type(sweep(4));
        assertThat(pgn(codeOfFinished(run)).statusCode()).isEqualTo(404);
        assertThat(run.out()).contains("Game over").doesNotContain("/api/replays");
    }

    @Test
    void theServerRefusesAnImpossibleFen() {
        Payload options = Payload.of(Map.of("fen", "8/8/8/8/8/8/8/K7 w - - 0 1"));
        try (CommandEventQueue events = new CommandEventQueue(ClientSettings.of(address()), activity -> {})) {
            assertThatThrownBy(() -> events.ask(new ClientMessage.Queue("chess", options, null, null)))
                    .hasMessageContaining("king")
                    .isInstanceOfSatisfying(
                            ClientException.class,
                            e -> assertThat(e.refusal().orElseThrow().code()).isEqualTo(ErrorCode.BAD_OPTIONS));
        }
    }

    @ParameterizedTest
    @CsvSource({"play chess, true", PROMOTION + ", false"})
    void aGameFromTheQueueIsRatedUnlessItHasAFen(String command, boolean rated) throws Exception {
        RunningCommand one = piped(command).type("resign");
        codeOfFinished(piped(command).type("resign"));
        assertThat(new ParlourApi(address()).replay(codeOfFinished(one)).rated())
                .isEqualTo(rated);
    }

    @Test
    void theFullScreenClientSaysWhyAResignationIsDrawn() throws Exception {
        Map<String, String> options = Map.of("variant", "standard", "fen", "4k3/8/8/8/8/8/8/3QK3 w");
        PlayChoices choices = new PlayChoices(null, "chess", Level.EASY, false, "white", options, null, false);
        try (var anne = new VirtualTerminal(server, folder, "Anne", choices)) {
            anne.await("Pick a piece").type("/").await("Resign");
            anne.press(DOWN, DOWN, DOWN, ENTER).await("Give the game up?").press(DOWN, ENTER);

            assertThat(anne.await("draw (").screen()).contains("draw (resigned, but the other side could not win)");
        }
    }

    @Test
    void theFullScreenClientMatesABotByPromoting() throws Exception {
        Map<String, String> options = Map.of("variant", "standard", "fen", "7k/P7/6K1/8/8/8/8/8 w - - 0 1");
        PlayChoices choices = new PlayChoices(null, "chess", Level.EASY, false, "white", options, null, false);
        try (var anne = new VirtualTerminal(server, folder, "Anne", choices)) {
            anne.await("Pick a piece").type("g6\n").await("Esc: back").press(Key.Named.ESCAPE);
            anne.await("Pick a piece").type("a7\n").press(UP, ENTER).await("The pawn becomes");

            assertThat(anne.press(DOWN, ENTER).await("checkmate").screen()).contains("a8=R#", "!♚!");
        }
    }
}
