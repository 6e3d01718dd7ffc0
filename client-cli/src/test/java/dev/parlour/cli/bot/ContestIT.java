package dev.parlour.cli.bot;

import static dev.parlour.cli.RunningCommand.withArguments;
import static dev.parlour.protocol.Tournament.Format.ROUND_ROBIN;
import static dev.parlour.protocol.Tournament.Format.SWISS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.RunningCommand;
import dev.parlour.protocol.Tournament;
import dev.parlour.testing.FreePorts;
import dev.parlour.testing.PostgresProcess;
import dev.parlour.testing.Prerequisites;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole tournaments of the {@code bot} command, from one address, on packaged servers with the default limits. */
@Tag("slow")
class ContestIT {
    private static final String CRASHING = "import sys; sys.stdin.readline(); raise ValueError";

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private final List<RunningCommand> bots = new ArrayList<>();

    @TempDir
    private Path scratch;

    @AfterEach
    void stop() throws Exception {
        bots.forEach(RunningCommand::interrupt);
        for (AutoCloseable resource : opened) {
            resource.close();
        }
    }

    @Test
    void sixPythonBotsPlayARoundRobinThroughTwoKills() throws Exception {
        Path python = Prerequisites.program("python3");
        PackagedServer server = singleServer();
        Organiser organiser = open(new Organiser(server.address()));
        String code = organiser.create(ROUND_ROBIN, "quick", null);
        List<String> names = List.of("Anne", "Ben", "Cleo", "Dev", "Edda", "Crash");
        for (String name : names) {
            String program = name.equals("Crash") ? "-c '" + CRASHING + "'" : "../examples/bots/battleship.py";
            bots.add(withArguments(organiser.botCommand(code), "--account=" + name, "--exec=" + python + " " + program)
                    .type("open sesame"));
        }

        organiser.startWith(code, 6);
        for (int results : List.of(5, 15)) {
            organiser.awaitResults(code, results);
            server.killAndRestart();
        }

        Tournament end = organiser.awaitEnd(code);
        assertThat(end.games())
                .hasSize(30)
                .extracting(Tournament.Game::entrants)
                .doesNotHaveDuplicates();
        assertThat(end.standings()).allMatch(row -> row.played() == 10);
        assertThat(end.standings().get(5)).extracting("name", "points").containsExactly("Crash", 0.0);
        for (int i = 0; i < 6; i++) {
            assertThat(bots.get(i).succeeds()).contains(names.get(i) + " finished in place");
            assertThat(bots.get(i).err()).containsSubsequence("Connection lost", "Connection lost");
            assertThat(organiser.gamesOf(names.get(i))).isEqualTo(10);
        }
        assertThat(server.errors()).isEmpty();
    }

    @Test
    void twoHundredBotsFinishEightSwissRounds() throws Exception {
        PackagedServer server = singleServer();
        Organiser organiser = open(new Organiser(server.address()));
        String code = organiser.create(SWISS, "mini", 8);
        for (int i = 0; i < 200; i++) {
            bots.add(withArguments(organiser.botCommand(code), "--level=easy", "--name=Bot" + i));
            // Twenty start at a time, since a first connection is tried only once and they all share one machine.
            if (i >= 20) {
                bots.get(i - 20).reports("Entered Cup");
            }
        }

        organiser.startWith(code, 200);
        long began = System.nanoTime();
        try (RoundGaps gaps = new RoundGaps(bots)) {
            for (RunningCommand bot : bots) {
                await().atMost(Duration.ofMinutes(10)).until(() -> bot.out().contains("is over"));
                assertThat(bot.succeeds()).contains("finished in place");
            }
            System.out.printf(
                    "8 rounds in %d s. From a round's last result to the next one's first seat, in ms: %s%n",
                    Duration.ofNanos(System.nanoTime() - began).toSeconds(), gaps.millis());
        }
        server.get("/metrics")
                .lines()
                .filter(line -> line.matches("parlour_tournament_pairing_seconds_(max|sum|count).*"))
                .forEach(System.out::println);

        Tournament end = organiser.awaitEnd(code);
        assertThat(end.games())
                .hasSize(800)
                .extracting(game -> Set.copyOf(game.entrants()))
                .doesNotHaveDuplicates();
        assertThat(end.standings()).allMatch(row -> row.played() == 8);
        assertThat(server.errors()).isEmpty();
    }

    @Test
    void aTournamentGoesOnThroughTheDeathOfTheOldestNode() throws Exception {
        List<PackagedServer> nodes = cluster();
        // The proxy stands for a load balancer, which turns to another node when its first has died.
        TcpProxy balancer = open(new TcpProxy(nodes.get(0).port()));
        Organiser organiser = open(new Organiser(balancer.address()));
        String code = organiser.create(ROUND_ROBIN, "quick", null);
        List<String> addresses =
                List.of(balancer.address(), nodes.get(1).address(), nodes.get(2).address());
        for (int i = 0; i < 6; i++) {
            bots.add(withArguments("bot --level=easy --tournament=" + code, "--server=" + addresses.get(i % 3)));
        }

        organiser.startWith(code, 6);
        organiser.awaitResults(code, 6);
        nodes.get(0).close();
        balancer.forwardTo(nodes.get(1).port());

        Tournament end = organiser.awaitEnd(code);
        assertThat(end.games())
                .hasSize(30)
                .extracting(Tournament.Game::entrants)
                .doesNotHaveDuplicates();
        assertThat(end.games()).allMatch(game -> game.result().reason().equals("fleet_sunk"));
        for (RunningCommand bot : bots) {
            assertThat(bot.succeeds()).contains("finished in place");
        }
        assertThat(bots.get(0).err()).containsSubsequence("Connection lost", "Connected again", "playing");
    }

    private PackagedServer singleServer() throws IOException {
        return open(new PackagedServer(scratch, FreePorts.free(), "--data=" + scratch.resolve("data")))
                .awaitReady();
    }

    private List<PackagedServer> cluster() throws IOException {
        String database = "--db=" + PostgresProcess.shared().newDatabase();
        List<String> addresses =
                Stream.generate(() -> "127.0.0.1:" + FreePorts.free()).limit(3).toList();
        List<PackagedServer> nodes = new ArrayList<>();
        for (String address : addresses) {
            String seeds = "--seeds=" + String.join(",", addresses);
            nodes.add(open(new PackagedServer(scratch, FreePorts.free(), database, "--cluster=" + address, seeds)));
        }
        nodes.forEach(PackagedServer::awaitReady);
        return nodes;
    }

    private <T extends AutoCloseable> T open(T resource) {
        opened.push(resource);
        return resource;
    }
}
