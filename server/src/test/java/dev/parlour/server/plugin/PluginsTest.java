package dev.parlour.server.plugin;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.match.Catalog;
import dev.parlour.plugin.BadPluginException;
import dev.parlour.plugin.Plugins;
import dev.parlour.server.Server;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real jar in a real folder. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PluginsTest {
    private static final String CLASS = "com/example/connectfour/ConnectFour.class";
    private static final String DROP = "{'kind':'drop','column':%d}";

    private ExampleJar example;

    @TempDir
    private Path folder;

    @BeforeAll
    void compile(@TempDir Path classes) throws IOException {
        example = ExampleJar.compile(classes);
    }

    @Test
    void aJarsGameComesAfterTheBuiltInOnesAndOtherFilesArePassedOver() throws IOException {
        example.writeTo(folder.resolve("Connect Four.JAR"));
        Files.writeString(folder.resolve("._Connect Four.JAR"), "left by macOS");
        Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThat(Plugins.catalog(folder).ids()).isEqualTo(Catalog.installed().ids() + ", connect-four");
    }

    @Test
    void aMissingFolderStopsTheStart() {
        assertStops(folder.resolve("absent"), "There is no folder", "absent");
    }

    @Test
    void aJarThatIsCutOffStopsTheStart() throws IOException {
        Path jar = folder.resolve("a.jar");
        example.writeTo(jar);
        Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), 900));
        assertStops(folder, "a.jar cannot be read as a jar");
    }

    @ParameterizedTest
    @CsvSource({
        ExampleJar.SERVICES + ", '', a.jar holds no game, " + ExampleJar.SERVICES,
        ExampleJar.SERVICES + ", com.example.Typo, a.jar has a game that fails to load, com.example.Typo",
        CLASS + ", not a class, a.jar has a game that fails to load, a.jar"
    })
    void aJarWithNoGameOrWithAnAbsentOrDamagedClassStopsTheStart(String entry, String text, String cause, String detail)
            throws IOException {
        example.with(entry, text).writeTo(folder.resolve("a.jar"));

        assertStops(folder, cause, detail);
    }

    @Test
    void aClassForALaterJavaStopsTheStart() throws IOException {
        byte[] later = example.entries().get(CLASS).clone();
        later[7] = 127; // The low byte of the class file's major version.
        example.with(CLASS, later).writeTo(folder.resolve("a.jar"));
        assertStops(folder, "a.jar was built for a later Java");
    }

    @Test
    void twoGamesWithOneIdStopTheStart() throws IOException {
        example.writeTo(folder.resolve("a.jar"));
        example.writeTo(folder.resolve("b.jar"));
        assertStops(folder, "Two games have the id connect-four", "a.jar", "b.jar");
    }

    @Test
    void aJarsOwnWebViewIsServedAndTheGenericFilesStandInForTheRest() throws IOException {
        example.with("web/games/connect-four.js", "// mine").writeTo(folder.resolve("a.jar"));
        try (TestServer server = new TestServer("--plugins", folder.toString())) {
            assertThat(server.get("/assets/games/connect-four.js").body()).isEqualTo("// mine");
            assertThat(server.get("/assets/games/connect-four.svg").body())
                    .contains("<svg")
                    .isEqualTo(server.get("/assets/games/any.svg").body());
        }
    }

    @Test
    void aRoomWaitsWhileItsPluginIsAbsentAndGoesOnWhenItIsBack(@TempDir Path data) throws IOException {
        example.writeTo(folder.resolve("a.jar"));
        String[] withPlugin = {"--port=0", "--data=" + data, "--plugins=" + folder};
        TwoPlayerRoom game;
        try (TestServer server = new TestServer(Server.start(withPlugin))) {
            game = server.queue("'game':'connect-four'");
            for (int move = 0; move < 6; move++) {
                game.move(move % 2, DROP.formatted(1 + move % 2));
            }
        }
        try (TestServer server = new TestServer(Server.start("--port=0", "--data=" + data))) {
            assertError(server.sameAs(game.seat(0)).request("join", game.code()), "unknown_game");
        }
        try (TestServer server = new TestServer(Server.start(withPlugin))) {
            TwoPlayerRoom resumed = server.resume(game);

            assertHas(resumed.move(0, DROP.formatted(1)).path("result"), "{'winner':0,'reason':'four_in_a_line'}");
            resumed.seat(0)
                    .awaitLast(
                            "room", room -> room.at("/players/0/ratingChange").asInt(0) > 0);
        }
    }

    private static void assertStops(Path plugins, String... words) {
        assertThatThrownBy(() -> Server.start("--memory", "--port=0", "--plugins=" + plugins))
                .isInstanceOf(BadPluginException.class)
                .hasMessageContainingAll(words)
                .message()
                .hasLineCount(1);
    }
}
