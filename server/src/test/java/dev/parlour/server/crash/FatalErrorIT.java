package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Game;
import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.PostgresProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors in a server that was started with plain {@code java -jar}, and so with no flag that would end it. */
@Tag("system")
class FatalErrorIT {
    private static final String CREATE = "{'type':'create','game':'failing','options':{'how':'%s'}}";
    private static final String MOVE = "{'type':'move','room':'%s','move':{'kind':'fail','how':'%s'}}";

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"writer", "reader"})
    void anyErrorOnAThreadOfTheStoreEndsTheProcess(String thread) throws IOException {
        String url = PostgresProcess.shared().newDatabase() + "&socketFactory=" + FailingSockets.class.getName()
                + "&socketFactoryArg=" + scratch;
        List<String> jvm = ServerProcess.quickStart("-Xbootclasspath/a:" + jar(FailingSockets.class));
        try (ServerProcess server = new ServerProcess(TestStorage.url(scratch, url), jvm)) {
            WireClient anne = server.guest("Anne");

            Files.createFile(scratch.resolve(thread));
            anne.post("{'type':'join','room':'K7QM2XPD'}");

            assertStopped(server, "its thread " + thread + " met java.lang.NoClassDefFoundError: on purpose");
        }
    }

    @Test
    void aHeapThatStaysFullEndsTheProcess() throws IOException {
        try (ServerProcess server = servePlugin(TestStorage.Kind.SQLITE)) {
            move(server.guest("Anne"), "leak");

            assertStopped(server, "with a larger -Xmx");
        }
    }

    @Test
    void anErrorThatAFutureCatchesEndsTheProcess() throws IOException {
        try (ServerProcess server = servePlugin(TestStorage.Kind.SQLITE)) {
            CompletableFuture.runAsync(() -> server.get("/api/games/failing?how=internal"));

            assertStopped(server, "java.lang.InternalError: on purpose");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGamesOwnErrorsHarmOnlyItsRoomButTheVirtualMachinesEndTheProcess(boolean node) throws IOException {

        try (ServerProcess server = node
                ? servePlugin(
                        TestStorage.Kind.POSTGRES,
                        ServerProcess.singleNodeFlags().toArray(String[]::new))
                : servePlugin(TestStorage.Kind.SQLITE)) {
            server.awaitReady();
            WireClient anne = server.guest("Anne");
            for (String how : List.of("linkage", "assertion", "overflow")) {
                assertError(anne.answer(move(anne, how)), "internal");
                server.guest("Anne").post(CREATE, how);
                assertThat(server.get("/api/games/failing?how=" + how).statusCode())
                        .isGreaterThanOrEqualTo(400);
            }
            assertHas(anne.answer(move(anne, "never")), "{'view':{'moves':1}}");

            move(anne, "internal");

            assertThat(server.status()).isEqualTo(1);
            assertThat(server.output()).last().asString().contains("has stopped", "InternalError: on purpose");
        }
    }

    private static int move(WireClient player, String how) {
        return player.post(MOVE, TestServer.code(player.expect("room", CREATE, "never")), how);
    }

    private static void assertStopped(ServerProcess server, String cause) {
        server.awaitLogged("has stopped");
        assertThat(server.status()).isEqualTo(1);
        assertThat(server.output())
                .filteredOn(line -> !line.matches("Parlour is listening.*|To play in.*|\\S+ \\S+ INFO .*"))
                .singleElement()
                .asString()
                .startsWith("The server has stopped, because")
                .contains(cause);
    }

    private ServerProcess servePlugin(TestStorage.Kind kind, String... more) throws IOException {
        List<String> flags = new ArrayList<>(List.of(more));
        flags.add("--plugins=" + jar(FailingGame.class).getParent());
        return new ServerProcess(kind.create(scratch), ServerProcess.quickStart("-Xmx128m"), flags);
    }

    /** Packs a class with its nested ones, and lists it as a service if it is a game. */
    private Path jar(Class<?> type) throws IOException {
        Path jar = Files.createDirectory(scratch.resolve("jars")).resolve("failing.jar");
        String folder = type.getPackageName().replace('.', '/') + "/";
        Path compiled = Path.of(URI.create(type.getResource("").toString()));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                DirectoryStream<Path> classes = Files.newDirectoryStream(compiled, type.getSimpleName() + "*")) {
            for (Path file : classes) {
                out.putNextEntry(new JarEntry(folder + file.getFileName()));
                Files.copy(file, out);
            }
            if (Game.class.isAssignableFrom(type)) {
                out.putNextEntry(new JarEntry("META-INF/services/" + Game.class.getName()));
                out.write(type.getName().getBytes(UTF_8));
            }
        }
        return jar;
    }
}
