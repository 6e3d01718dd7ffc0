package dev.parlour.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Payload;
import dev.parlour.server.Server;
import dev.parlour.testing.Programs;
import dev.parlour.testing.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each release's own client jar plays on the current server, which has loaded the plugins of that release. */
@Tag("system")
@ParameterizedClass
@MethodSource(Release.ALL)
class ReleasedClientIT {
    private static final Path CURRENT_CLIENT = Path.of("target/parlour-cli.jar");

    private final Release release;

    @AutoClose
    private Server server;

    @TempDir
    private Path home;

    ReleasedClientIT(Release release) {
        this.release = release;
    }

    @BeforeEach
    void start() {
        server = Server.start("--memory", "--port", "0", "--bot-delay", "0", "--plugins", plugins());
    }

    @ParameterizedTest
    @ValueSource(strings = {"battleship", "chess", "shootout", "life-duel", "connect-four", "stopwatch"})
    void itsBotPlaysAGameToTheEndAndVerifiesTheReplay(String game) throws Exception {
        String printed = run(
                release.clientJar(),
                "",
                "bot",
                "--game=" + game,
                "--vs=easy",
                "--move-time=20",
                "--json",
                "--plugins=" + plugins());

        JsonNode outcome = Payload.parse(printed).json();
        assertThat(outcome.get("turns").intValue()).isPositive();
        assertThat(outcome.at("/result/reason").stringValue()).isNotIn("aborted", "abandoned", "timeout", "resigned");
        run(
                release.clientJar(),
                "",
                "replay",
                "--verify",
                "--plugins=" + plugins(),
                outcome.get("room").stringValue());
    }

    @Test
    void aPersonDrawsAndStepsAWorldOfLife() throws Exception {
        String blinkerThenThreeSteps = "5x5\n1\n1,2 2,2 3,2\n\n3\n3\n5\n";

        assertThat(run(release.clientJar(), blinkerThenThreeSteps, "play", "life", "--plain"))
                .containsSubsequence("2 .OOO.", "Generation 0, population 3", "1 ..O..", "Generation 3, population 3");
    }

    @Test
    void todaysClientResumesAGameWithTheTokenThatItSaved() throws Exception {
        run(release.clientJar(), "auto\nA1\nquit\n", "play", "battleship", "--plain", "--bot=easy", "--name=Anne");

        assertThat(run(CURRENT_CLIENT, "resign\n", "play", "battleship", "--plain"))
                .contains("Anne", "Resuming")
                .doesNotContain("Place your");
    }

    private String plugins() {
        return release.plugins().toString();
    }

    /** Runs a client on some typed input, requires that it succeeds, and gives its standard output. */
    private String run(Path jar, String typed, String... arguments) throws IOException, InterruptedException {

        List<String> command = new ArrayList<>(
                List.of(Programs.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString()));
        command.addAll(List.of(arguments));
        command.add("--server=127.0.0.1:" + server.port());
        Path out = home.resolve("out");
        Path err = home.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(Files.writeString(home.resolve("in"), typed).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("XDG_CONFIG_HOME", home.toString());
        Process client = builder.start();
        try {
            boolean succeeded = client.waitFor(2, TimeUnit.MINUTES) && client.exitValue() == 0;
            assertThat(succeeded)
                    .withFailMessage("%s failed:%n%s%s", command, Files.readString(out), Files.readString(err))
                    .isTrue();
            return Files.readString(out);
        } finally {
            client.destroyForcibly();
        }
    }
}
