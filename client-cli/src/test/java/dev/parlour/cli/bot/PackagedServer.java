package dev.parlour.cli.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.parlour.testing.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The server's jar in a process of its own, which a test can kill and start again on the same port. */
final class PackagedServer implements AutoCloseable {
    private final List<String> command = new ArrayList<>();
    private final Path log;
    private final int port;
    private Process process;

    PackagedServer(Path scratch, int port, String... flags) throws IOException {
        this.port = port;
        log = scratch.resolve(port + ".log");
        // A killed JVM leaves behind the native libraries that it unpacked.
        command.addAll(List.of(Programs.JAVA, "-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + scratch));
        command.addAll(List.of("-jar", "../server/target/parlour-server.jar", "serve", "--port=" + port));
        command.addAll(List.of(flags));
        process = launch();
    }

    int port() {
        return port;
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    PackagedServer awaitReady() {
        await().atMost(Duration.ofMinutes(3)).ignoreExceptions().untilAsserted(() -> get("/readyz"));
        return this;
    }

    /** Gives the body of an answer, and throws unless it is a success. */
    String get(String path) throws IOException {
        try (var body = URI.create("http://" + address() + path).toURL().openStream()) {
            return new String(body.readAllBytes(), UTF_8);
        }
    }

    void killAndRestart() throws IOException {
        close();
        process = launch();
        awaitReady();
    }

    List<String> errors() throws IOException {
        return Files.readAllLines(log, UTF_8).stream()
                .filter(line -> line.contains("ERROR"))
                .toList();
    }

    /** Sends SIGKILL, and waits for the end. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private Process launch() throws IOException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }
}
