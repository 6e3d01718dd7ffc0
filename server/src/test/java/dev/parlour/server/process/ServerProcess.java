package dev.parlour.server.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the packaged server, in a process of its own and on a free loopback port. */
public final class ServerProcess implements AutoCloseable {
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    public static final JsonMapper JSON = new JsonMapper();
    public static final Path JAR = Path.of("target/parlour-server.jar");

    /** For runs that are short and many, where starting is most of the work. */
    public static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final Pattern LISTENING = Pattern.compile("listening on http://127\\.0\\.0\\.1:(\\d+)");
    private static final long TIMEOUT_SECONDS = 120;

    private final Process process;
    private final List<String> output = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> port = new CompletableFuture<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    public ServerProcess(TestStorage storage) {
        this(storage, QUICK_START);
    }

    public ServerProcess(TestStorage storage, List<String> jvmOptions) {
        this(storage, jvmOptions, List.of("--no-rate-limits", "--bot-delay", "0"));
    }

    public ServerProcess(TestStorage storage, List<String> jvmOptions, List<String> flags) {
        this(JAR, storage, jvmOptions, flags);
    }

    public ServerProcess(Path jar, TestStorage storage, List<String> jvmOptions, List<String> flags) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        // A killed JVM leaves behind the native libraries that it unpacked.
        command.add("-Djava.io.tmpdir=" + storage.scratch());
        command.addAll(List.of("-jar", jar.toString(), "serve", "--bind", "127.0.0.1", "--port", "0"));
        command.addAll(flags);
        command.addAll(storage.flags());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("PARLOUR_") || name.endsWith("_OPTIONS"));
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        new Thread(this::listen, "server-output").start();
    }

    /** Waits until the server listens. */
    public int port() {
        return port.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    public long pid() {
        return process.pid();
    }

    public HttpResponse<String> get(String path) {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + path))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    public JsonNode json(String path) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode())
                .as("%s gave %s", path, response.body())
                .isEqualTo(200);
        return JSON.readTree(response.body());
    }

    public boolean isReady() {
        return get("/readyz").statusCode() == 200;
    }

    /** Gives the lines of both output streams so far. */
    public List<String> output() {
        return List.copyOf(output);
    }

    /** Waits for the end, and gives the exit status. */
    public int status() {
        return status.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Sends a signal, such as STOP or CONT. */
    public void signal(String name) {
        try {
            assertThat(new ProcessBuilder("kill", "-" + name, String.valueOf(pid()))
                            .start()
                            .onExit()
                            .join()
                            .exitValue())
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends SIGTERM, and gives the exit status. */
    public int terminate() {
        process.toHandle().destroy();
        return status();
    }

    /** Sends SIGKILL, and waits for the end. */
    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        status();
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            lines.lines().forEach(line -> {
                output.add(line);
                Matcher listening = LISTENING.matcher(line);
                if (listening.find()) {
                    port.complete(Integer.valueOf(listening.group(1)));
                }
            });
            port.completeExceptionally(new AssertionError("The server did not start: " + output));
            status.complete(process.onExit().join().exitValue());
        } catch (IOException e) {
            status.completeExceptionally(e);
        }
    }
}
