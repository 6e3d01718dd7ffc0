package dev.parlour.cli.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.ServerAddress;
import dev.parlour.games.chess.Chess;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.Server;
import dev.parlour.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentCommandTest {
    private static Server server;
    private static Path teacher;
    private static String open;

    @BeforeAll
    static void start(@TempDir Path config) throws Exception {
        server = CommandTestBase.newServer();
        teacher = config;
        open = asTeacher("create --game battleship --format swiss --account Anne")
                .type("open sesame")
                .succeeds()
                .strip();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aChessTournamentIsRunFromItsCreationToItsFiles(@TempDir Path folder) throws Exception {
        RunningCommand create = asTeacher("create --game Chess --format Round-Robin --name Cup --json");
        String code = Payload.parse(create.succeeds()).json().path("code").stringValue();
        String link = "http://127.0.0.1:" + server.port() + "/t/" + code;
        assertThat(create.err()).contains(link);
        asTeacher("create --game chess --format swiss --name Hidden --unlisted").succeeds();
        assertThat(asAnyone("list --status open").succeeds())
                .contains(code + "  Cup: chess, round robin")
                .doesNotContain("Hidden");
        RunningCommand follower = asAnyone("show --follow " + code).sees("Open for entries");

        try (FoolsMatePlayer first = new FoolsMatePlayer("=Ben", code);
                FoolsMatePlayer second = new FoolsMatePlayer("Zoë", code)) {
            asTeacher("add-bot --level easy " + code).succeeds();
            assertThat(asTeacher("remove " + code + " 3").succeeds()).startsWith("Removed ");
            assertThat(new RunningCommand(false, teacher, "tournament start " + link).succeeds())
                    .contains("Started Cup: 2 entrants, 2 rounds.");
            assertThat(follower.succeeds())
                    .contains(first.name + " v " + second.name + ", 0-1 (checkmate)", "=Ben and Zoë share first place");
        }

        assertThat(asAnyone("show --csv " + code).succeeds().lines())
                .hasSize(3)
                .anyMatch(row -> row.startsWith("1,'=Ben,1,2,1,0,1,"));
        Path pgn = Files.writeString(
                folder.resolve("cup.pgn"), asAnyone("show --pgn " + code).succeeds());
        assertThat(checkmatesIn(pgn).lines().filter(line -> line.matches("\\[(Event|Round|Result) .*")))
                .containsExactly(
                        "[Event \"Cup\"]",
                        "[Round \"1\"]",
                        "[Result \"0-1\"]",
                        "[Event \"Cup\"]",
                        "[Round \"2\"]",
                        "[Result \"0-1\"]");
        assertThat(asTeacher("start " + code).failsWith(1)).hasLineCount(1);
    }

    @Test
    void onlyTheCreatorMayRunIt() throws Exception {
        assertThat(asAnyone("create --game chess --format swiss").failsWith(1)).contains("registered", "--account");
        assertThat(asAnyone("start " + open).failsWith(1)).contains("its creator, Anne", "--account");
        assertThat(asAnyone("cancel --account Mallory " + open)
                        .type("open sesame")
                        .failsWith(1))
                .containsPattern("Only .*creat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            create --game chess --format knockout               | 2 | round-robin or swiss
            create --game chess --format round-robin --rounds 3 | 2 | for a Swiss
            create --game spades --format swiss                 | 2 | two
            start OPEN                                          | 1 | entrants
            remove OPEN Nobody                                  | 2 | 'Nobody'
            show OPEN --pgn                                     | 1 | battleship
            show OPEN --csv --json                              | 2 | only one of
            show 22222222                                       | 1 | No tournament
            show example.org/r/22222222                         | 2 | neither
            """)
    void aMistakeGetsOnePlainLine(String command, int status, String advice) throws Exception {
        assertThat(asTeacher(command.replace("OPEN", open)).failsWith(status))
                .hasLineCount(1)
                .contains(advice);
    }

    private static RunningCommand asTeacher(String command) throws IOException {
        return new RunningCommand(false, teacher, "tournament " + command + " --server 127.0.0.1:" + server.port());
    }

    private static RunningCommand asAnyone(String command) throws IOException {
        return new RunningCommand(false, "tournament " + command + " --server 127.0.0.1:" + server.port());
    }

    /** Has pgn-extract play the games through, and write out those that end in mate. */
    private static String checkmatesIn(Path pgn) throws IOException {
        Process process = new ProcessBuilder(
                        Prerequisites.program("pgn-extract").toString(), "-s", "--checkmate", pgn.toString())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    /** An entrant who is mated in two moves as White, and mates as Black. */
    @SuppressWarnings("FutureReturnValueIgnored") // A refusal shows as a game that does not end so.
    private static final class FoolsMatePlayer implements AutoCloseable {
        private static final List<List<String>> MOVES = List.of(List.of("f3", "g4"), List.of("e5", "Qh4#"));

        final String name;
        private final ParlourClient client;
        private final Set<String> joined = new HashSet<>();
        private int seat;

        FoolsMatePlayer(String name, String code) throws Exception {
            this.name = name;
            ServerAddress address = ServerAddress.parse("127.0.0.1:" + server.port());
            client = ParlourClient.connect(
                    ClientSettings.of(address).withName(name).asBot(), event -> {
                        if (event instanceof ClientEvent.Received received) {
                            react(received.message());
                        }
                    });
            client.request(new ClientMessage.Enter(code, null)).get();
        }

        private void react(ServerMessage message) {
            if (message instanceof ServerMessage.Notice notice
                    && notice.tournament() != null
                    && joined.add(notice.room())) {
                client.request(new ClientMessage.Join(notice.room()));
            } else if (message instanceof ServerMessage.Room room) {
                seat = room.seat();
            } else if (message instanceof ServerMessage.Update update
                    && update.toMove().contains(seat)) {
                Payload move = Payload.ofKind(new Chess.Move(MOVES.get(seat).get(update.turn())));
                client.request(new ClientMessage.Move(update.room(), move, update.turn()));
            }
        }

        @Override
        public void close() {
            client.close();
        }
    }
}
