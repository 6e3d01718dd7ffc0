package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands against a server that keeps its data, behind an address that outlives it. */
@Tag("system")
class DurableServerTest {
    private static final String BOT = "bot --game battleship --json --option board=mini";
    private static final String MINI = "play battleship --option board=mini";

    @TempDir
    Path data;

    @TempDir
    Path config;

    private Server server;
    private TcpProxy proxy;

    private Server newServer() {
        return Server.start("--data", data.toString(), "--port", "0", "--bot-delay", "0", "--no-rate-limits");
    }

    @BeforeEach
    void start() throws IOException {
        server = newServer();
        proxy = new TcpProxy(server.port());
    }

    @AfterEach
    void stop() throws IOException {
        proxy.close();
        server.close();
    }

    private void restart() {
        proxy.goOffline();
        server.close();
        server = newServer();
        proxy.forwardTo(server.port());
    }

    private RunningCommand run(String command) throws IOException {
        return new RunningCommand(false, config, command + " --server " + proxy.address());
    }

    private Path file(Path folder, String ending) throws IOException {
        try (var files = Files.walk(folder)) {
            return files.filter(path -> path.toString().endsWith(ending))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @Test
    void botsPlayOnAcrossARestart() throws Exception {
        RunningCommand alone = run(BOT + " --vs easy --games 12");
        RunningCommand one = run(BOT + " --games 12");
        RunningCommand other = run(BOT + " --games 12").sees("room");
        restart();

        assertThat(alone.succeeds()).hasLineCount(12);
        assertThat(one.succeeds()).hasLineCount(12);
        assertThat(other.succeeds()).hasLineCount(12);
    }

    @Test
    void aPersonPlaysOnAcrossARestartAndTheReplayVerifies() throws Exception {
        RunningCommand person = run(MINI + " --bot easy").type("auto").sees("Your shot");
        restart();
        String game = person.type(CommandTestBase.sweep(4)).endInput().succeeds();
        String code = game.replaceFirst("(?s).*?Room (\\w+):.*", "$1");

        assertThat(run("replay --verify " + code).succeeds()).contains("verified");
        assertThat(run("replay " + code).succeeds()).contains("(fleet sunk)");
        assertThat(run("replay ZZZZZZZZ").status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"standard, e4 Bc4, e5 Nc6, Qh5 Qxf7, Nf6, checkmate", "relaxed, e3 Qh5, f6 a6, h5 e8, '', king taken"})
    void twoPeopleFinishAGameOfChessAcrossARestart(
            String variant, String opening, String reply, String attack, String defence, String reason)
            throws Exception {
        RunningCommand white = run("play chess --plain --private --clock 300+2 --option variant=" + variant);
        RunningCommand black =
                run("play --plain --name Ben --join " + white.roomCode()).type(reply.replace(' ', '\n'));
        white.type(opening.replace(' ', '\n')).sees("Last move: 2...");
        restart();
        white.type(attack.replace(' ', '\n')).endInput();
        black.type(defence).endInput();
        assertThat(white.succeeds()).contains("[You ", "Captured: ", "you win (" + reason + ")");
        assertThat(black.succeeds()).contains("you lose");
    }

    @Test
    void clientsWaitWhileTheServerCannotSave() throws Exception {
        RunningCommand person = run(MINI + " --bot easy").type("auto").sees("Your shot");
        RunningCommand bot;
        try (var database = DriverManager.getConnection("jdbc:sqlite:" + file(data, ".db"));
                var statement = database.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            bot = run(BOT + " --vs easy");
            // Moves go to the move log, and so are saved until the server has found the database locked.
            await().atMost(Duration.ofMinutes(1)).until(() -> bot.err().contains("Still trying"));
            person.type(CommandTestBase.sweep(4)).endInput();
            await().atMost(Duration.ofMinutes(1)).until(() -> person.err().contains("Still trying"));
        }

        assertThat(person.succeeds()).contains("(fleet sunk)");
        assertThat(bot.succeeds()).hasLineCount(1);
    }

    @Test
    void anAccountIsRatedListedAndUsableByABot() throws Exception {
        run("play").type("register\nAnne\ncorrect horse").endInput().succeeds();
        String token = Codec.read(Files.readString(file(config, "1.json")), IdentityFiles.Identity.class)
                .token();
        RunningCommand opponent = run(BOT);

        assertThat(run(MINI).type(CommandTestBase.sweep(4)).endInput().succeeds())
                .contains("Your rating is now");
        opponent.succeeds();
        RunningCommand bot = run(BOT + " --vs easy --token " + token);
        bot.succeeds();
        assertThat(bot.err()).contains("as Anne");
        assertThat(run("play --name Ben")
                        .type("log in\nanne\nwrong horse\nlog in\nanne\ncorrect horse\nlead\nbattle\nmy")
                        .endInput()
                        .succeeds())
                .containsOnlyOnce("logged in as Anne")
                .containsSubsequence("Parlour, Ben", "1. Anne", "battleship: rated", " against ");
    }

    @Test
    void theLibraryListsGamesAndRooms() throws Exception {
        var api = new ParlourApi(ServerAddress.parse(proxy.address()));

        assertThat(api.games()).extracting(GameInfo::id).contains("battleship");
        assertThat(api.rooms("battleship", 2, 5).page()).isEqualTo(2);
    }
}
