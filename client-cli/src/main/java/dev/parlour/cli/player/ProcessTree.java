package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A process and its descendants. They are killed when it exits, or when this JVM shuts down. */
final class ProcessTree {
    private static final Duration GRACE = Duration.ofMillis(500);

    private final Thread hook = new Thread(this::abandon);
    private @Nullable Process root;
    private List<ProcessHandle> descendants = List.of();
    private boolean killed;
    private volatile boolean abandoned;

    /** The hook is set first and waits for this lock, so Ctrl-C can come at no moment that would miss the process. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the orphans to be killed.
    synchronized Process start(ShellCommand command, int seed) {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
            root = command.start(seed);
        } catch (IllegalStateException shuttingDown) {
            throw interrupted();
        } catch (IOException e) {
            throw CommandFailure.failed("Cannot run " + command.text() + ": " + e.getMessage());
        }
        // An orphan would hold the pipes open, and a crash would look like a hang.
        root.onExit().thenRun(this::kill);
        return root;
    }

    /** Gives the process a moment to end by itself, and then kills whatever is left. */
    void stop(Runnable askToEnd) {
        Process process;
        synchronized (this) {
            process = Objects.requireNonNull(root);
            descendants = killed ? List.of() : process.descendants().toList();
        }
        askToEnd.run();
        try {
            process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        kill();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            abandoned = true;
        }
    }

    /** Stops the command if it was Ctrl-C that ended the process, which is then not to blame. */
    void requireNotAbandoned() {
        if (abandoned) {
            throw interrupted();
        }
    }

    private static CommandFailure interrupted() {
        return CommandFailure.failed("Interrupted.");
    }

    private void abandon() {
        abandoned = true;
        kill();
    }

    private synchronized void kill() {
        if (root != null && !killed) {
            killed = true;
            // This kills through the handle, because Process.destroy would also discard what is still in the pipes.
            Stream.of(Stream.of(root.toHandle()), root.descendants(), descendants.stream())
                    .flatMap(handles -> handles)
                    .toList()
                    .forEach(ProcessHandle::destroyForcibly);
            ShellCommand.killGroup(root);
        }
    }
}
