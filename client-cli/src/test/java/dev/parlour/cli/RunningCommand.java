package dev.parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.console.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command running on a thread of its own, with a keyboard and a screen that a test holds. */
public final class RunningCommand {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Pipe keyboard = Pipe.open();
    private final FutureTask<Integer> status;
    private final Thread thread;

    /** Runs as a user who has never played. */
    public RunningCommand(boolean interactive, String commandLine) throws IOException {
        this(interactive, Files.createTempDirectory(Path.of("target"), "config"), commandLine);
    }

    public RunningCommand(boolean interactive, Path config, String commandLine) throws IOException {
        this(interactive, config, commandLine.split(" ", -1));
    }

    public RunningCommand(boolean interactive, Path config, String[] args) throws IOException {
        var terminal = new Terminal(
                Channels.newReader(keyboard.source(), UTF_8),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                interactive);
        status = new FutureTask<>(() -> Main.run(terminal, config, args));
        thread = new Thread(status, String.join(" ", args));
        thread.setDaemon(true);
        thread.start();
    }

    /** Runs a piped command, with further arguments that may hold spaces. */
    public static RunningCommand withArguments(String commandLine, String... more) throws IOException {
        String[] args = Stream.concat(Stream.of(commandLine.split(" ")), Stream.of(more))
                .toArray(String[]::new);
        return new RunningCommand(false, Files.createTempDirectory(Path.of("target"), "config"), args);
    }

    public RunningCommand type(String lines) throws IOException {
        keyboard.sink().write(UTF_8.encode(lines + "\n"));
        return this;
    }

    public RunningCommand endInput() throws IOException {
        keyboard.sink().close();
        return this;
    }

    public RunningCommand sees(String text) {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(this::out, seen -> seen.contains(text));
        return this;
    }

    public RunningCommand reports(String text) {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(this::err, seen -> seen.contains(text));
        return this;
    }

    public String roomCode() {
        sees("Waiting for them");
        return Pattern.compile("--join (\\S+)")
                .matcher(out())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    public void interrupt() {
        thread.interrupt();
    }

    public int status() throws Exception {
        return status.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    /** Waits for the command to exit with 0, and returns its output. */
    public String succeeds() throws Exception {
        assertThat(status()).as(this::err).isZero();
        return out();
    }

    /** Waits for the command to exit with this status, and returns what it wrote to stderr. */
    public String failsWith(int expected) throws Exception {
        assertThat(status()).as(this::err).isEqualTo(expected);
        return err();
    }

    public String out() {
        return out.toString();
    }

    public String err() {
        return err.toString();
    }
}
