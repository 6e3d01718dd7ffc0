package dev.parlour.server.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.wire.ServerUnderTest;
import dev.parlour.testing.FreePorts;
import dev.parlour.testing.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import tools.jackson.databind.json.JsonMapper;

/** A server in a process of its own, on a free loopback port. Its clients read on until the process has ended. */
public class ServerProcess extends ServerUnderTest {

    public static final JsonMapper JSON = new JsonMapper();
    public static final Path JAR = Path.of("target/parlour-server.jar");

    /** JVM options for short runs, in which starting is most of the work. */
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
        this(Stream.of(
                        jvmOptions,
                        // A killed JVM leaves behind the native libraries that it unpacked.
                        List.of("-Djava.io.tmpdir=" + storage.scratch()),
                        List.of("-jar", jar.toString(), "serve", "--bind", "127.0.0.1", "--port", "0"),
                        flags,
                        storage.flags())
                .flatMap(List::stream)
                .toList());
    }

    /** Runs {@code java} with these arguments. The program must print the address on which it listens. */
    protected ServerProcess(List<String> arguments) {
        List<String> command =
                Stream.concat(Stream.of(Programs.JAVA), arguments.stream()).toList();
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("PARLOUR_") || name.endsWith("_OPTIONS"));
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        new Thread(this::listen, "server-output").start();
    }

    /** Gives {@link #QUICK_START} and further options. */
    public static List<String> quickStart(String... more) {
        return Stream.concat(QUICK_START.stream(), Stream.of(more)).toList();
    }

    /** Gives the flags of a node that forms a cluster by itself. */
    public static List<String> singleNodeFlags() {
        String address = "127.0.0.1:" + FreePorts.free();
        return List.of("--cluster=" + address, "--seeds=" + address);
    }

    /** Waits until the server listens. */
    @Override
    public int port() {
        return port.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    public long pid() {
        return process.pid();
    }

    /** Gives the lines of both output streams so far. */
    public List<String> output() {
        return List.copyOf(output);
    }

    public boolean hasLogged(String text) {
        return output.stream().anyMatch(line -> line.contains(text));
    }

    public void awaitLogged(String text) {
        Awaitility.await(text).atMost(Duration.ofMinutes(2)).until(() -> hasLogged(text));
    }

    public void assertNoErrorLogged() {
        assertThat(output).noneMatch(line -> line.matches(".*(OutOf\\w*MemoryError|ERROR).*"));
    }

    /** Writes an empty line to the process's input. */
    protected void sendNewline() throws IOException {
        process.outputWriter().newLine();
        process.outputWriter().flush();
    }

    /** Waits for the end, and gives the exit status. */
    public int status() {
        return status.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Sends a signal, such as STOP or CONT. */
    public void signal(String name) {
        Programs.run(new ProcessBuilder("kill", "-" + name, String.valueOf(pid())));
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
