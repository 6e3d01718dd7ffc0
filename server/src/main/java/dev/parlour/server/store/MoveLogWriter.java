package dev.parlour.server.store;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.JournalEntry;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * The thread that appends to the {@link MoveLog}, by group commit. It does nothing else, so a move waits for no
 * transaction, and no event loop waits for the disk.
 */
final class MoveLogWriter {
    @SuppressWarnings("ArrayRecordComponent") // Appends are never compared.
    private record Append(byte[] line, CompletableFuture<List<JournalEntry>> done, Executor completeOn) {}

    private final GroupCommitQueue<Append> queue = new GroupCommitQueue<>();
    private final Thread thread = new Thread(this::run, "move-log");
    private final MoveLog log;
    private final StoreHealth health;

    MoveLogWriter(MoveLog log, StoreHealth health) {
        this.log = log;
        this.health = health;
        thread.start();
    }

    /** Once the commit is on disk, completes the future on an executor, as {@link Journal#append} does. */
    CompletableFuture<List<JournalEntry>> append(LoggedCommit commit, Executor completeOn) {
        Append append = new Append(commit.toLine(), new CompletableFuture<>(), completeOn);
        return queue.offer(append) ? append.done() : CompletableFuture.failedFuture(Refusal.unavailable());
    }

    /** Refuses new commits, and returns when those already taken are finished. */
    void close() throws InterruptedException {
        queue.closeWith(new Append(new byte[0], new CompletableFuture<>(), Runnable::run));
        thread.join();
    }

    private void run() {
        try {
            while (!queue.isFinished()) {
                write(queue.take(Long.MAX_VALUE));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            FatalErrors.report(e);
        }
    }

    private void write(List<Append> batch) {
        long began = health.uptimeMillis();
        List<byte[]> lines = new ArrayList<>(batch.size());
        Completions completions = new Completions();
        for (Append append : batch) {
            if (append.line().length > 0) {
                lines.add(append.line());
                completions.add(append.completeOn(), () -> append.done().complete(List.of()));
            }
        }
        try {
            if (!lines.isEmpty()) {
                log.append(lines);
            }
        } catch (UncheckedIOException failure) {
            health.failed(failure);
            batch.forEach(append -> append.done().completeExceptionally(Refusal.unavailable()));
            return;
        }
        health.committed(began);
        completions.dispatch();
    }
}
