package dev.parlour.cli.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.DaemonThreads;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Exchanges lines with an untrusted process. Each pipe has its own thread, so the process cannot block the caller. */
final class ChildProcess implements AutoCloseable {
    private static final int MAX_LINE = 65_536;
    private static final int STDERR_KEPT = 2000;
    private static final int QUOTED = 120;
    private static final long DRAIN_MILLIS = 1000;
    private static final long POLL_MILLIS = 2;
    private static final long EXIT_MILLIS = 100;
    private static final ThreadFactory THREADS = DaemonThreads.named("bot-program");

    /** What {@link #output} holds after the last line. No real line is blank. */
    private static final String END = "";

    private final ShellCommand command;
    private final ProcessTree tree = new ProcessTree();
    private final Process process;
    private final Writer stdin;
    private final BlockingQueue<String> output = new ArrayBlockingQueue<>(64);
    private final CountDownLatch firstOutput = new CountDownLatch(1);
    private final StringBuilder stderr = new StringBuilder();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(THREADS);
    private final Thread stdoutReader = THREADS.newThread(this::readStdout);
    private final Thread stderrReader = THREADS.newThread(this::recordStderr);
    private volatile boolean overlong;
    private boolean answered;

    ChildProcess(ShellCommand command, int seed) {
        this.command = command;
        process = tree.start(command, seed);
        stdin = process.outputWriter(UTF_8);
        stdoutReader.start();
        stderrReader.start();
    }

    static String quote(String line) {
        return "'" + TextWidth.clip(line, QUOTED) + "'";
    }

    /** Sends a line, unless the program has been ended. */
    void writeLine(String line) {
        if (!writer.isShutdown()) {
            write(() -> stdin.append(line).append('\n').flush());
        }
    }

    /**
     * Sends the first few characters of the program's input, and waits until it has read them or printed a line. Where
     * the system does not show what has been read, it does not wait for that.
     */
    void awaitReadingOf(String text, String what, Duration limit) throws ForfeitException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            // The pipe is empty, so this cannot block.
            stdin.append(text).flush();
            // On Linux, the child's end of the pipe shows how much is still unread.
            try (var unread = new FileInputStream("/proc/" + process.pid() + "/fd/0")) {
                while (unread.available() > 0 && !firstOutput.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    if (System.nanoTime() - deadline > 0) {
                        throw forfeit("read nothing and gave no " + what + " within " + limit.toMillis()
                                + " ms. --patience allows a slower start.");
                    }
                }
            }
        } catch (IOException goneOrNotShown) {
            if (process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS)) {
                firstOutput.await(DRAIN_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
        if (END.equals(output.peek())) {
            throw ended(what);
        }
    }

    /** Returns the next line that is wanted, stripped, and passes over any others. */
    String await(Predicate<String> wanted, String what, Duration limit) throws ForfeitException, InterruptedException {
        return poll(wanted, what, limit)
                .orElseThrow(() ->
                        forfeit("gave no " + what + " within " + limit.toMillis() + " ms. Does it flush its output?"));
    }

    /** Works like {@link #await}, but returns nothing on a timeout. */
    Optional<String> poll(Predicate<String> wanted, String what, Duration limit)
            throws ForfeitException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            long left = deadline - System.nanoTime();
            String line = left > 0 ? output.poll(left, TimeUnit.NANOSECONDS) : null;
            if (line == null) {
                return Optional.empty();
            } else if (line.equals(END)) {
                throw ended(what);
            } else if (wanted.test(line)) {
                answered = true;
                return Optional.of(line);
            }
        }
    }

    /** Ends the program, and returns its forfeit with the end of its stderr. */
    ForfeitException forfeit(String fault) {
        return new ForfeitException(fault, closeAndReadStderr());
    }

    @Override
    public void close() {
        if (!writer.isShutdown()) {
            tree.stop(() -> write(stdin::close));
            writer.shutdown();
            stdoutReader.interrupt();
        }
    }

    private ForfeitException ended(String what) throws InterruptedException {
        if (overlong) {
            return forfeit("printed a line of more than " + MAX_LINE + " characters.");
        }
        if (!process.waitFor(DRAIN_MILLIS, TimeUnit.MILLISECONDS)) {
            return forfeit("closed its output with no " + what + ".");
        }
        if (!answered && ShellCommand.neverRan(process.exitValue())) {
            throw CommandFailure.wrongUsage("Cannot run " + command.text() + ": " + closeAndReadStderr());
        }
        return forfeit("exited with status " + process.exitValue() + " and no " + what + ".");
    }

    private String closeAndReadStderr() {
        close();
        tree.requireNotAbandoned();
        try {
            stderrReader.join(DRAIN_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (stderr) {
            return stderr.toString().strip();
        }
    }

    private void readStdout() {
        try {
            try (Reader out = process.inputReader(UTF_8)) {
                readLines(out);
            } catch (IOException e) {
                note(e.toString());
            }
            deliver(END);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void readLines(Reader out) throws IOException, InterruptedException {
        StringBuilder line = new StringBuilder();
        for (int next = 0; next >= 0 && !overlong; ) {
            next = out.read();
            if (next < 0 || next == '\n') {
                String text = line.toString().replace("\uFEFF", "").strip();
                line.setLength(0);
                if (!text.isEmpty()) {
                    deliver(text);
                }
            } else {
                overlong = line.append((char) next).length() > MAX_LINE;
            }
        }
    }

    private void deliver(String line) throws InterruptedException {
        output.put(line);
        firstOutput.countDown();
    }

    private void recordStderr() {
        char[] chunk = new char[STDERR_KEPT];
        try (Reader err = process.errorReader(UTF_8)) {
            for (int length = err.read(chunk); length >= 0; length = err.read(chunk)) {
                note(new String(chunk, 0, length));
            }
        } catch (IOException e) {
            note(e.toString());
        }
    }

    private void note(String text) {
        synchronized (stderr) {
            stderr.append(text).delete(0, Math.max(0, stderr.length() - STDERR_KEPT));
        }
    }

    private interface Output {
        void run() throws IOException;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A program that does not read is judged by what it answers.
    private void write(Output output) {
        writer.submit(() -> {
            output.run();
            return null;
        });
    }
}
