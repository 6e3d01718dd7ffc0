package dev.parlour.server.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The writes that wait for one writer, which takes all that have arrived during one commit into the next. Each room and
 * connection has at most one write in flight, which bounds the queue.
 *
 * <p>A busy writer begins its commits {@link #INTERVAL_NANOS} apart, because a sync and the two thread switches around
 * it cost more CPU than a move does. A few games alone never wait, however fast they are played.
 */
final class GroupCommitQueue<T> {
    private static final long INTERVAL_NANOS = TimeUnit.MICROSECONDS.toNanos(700);
    private static final int LARGEST_BATCH = 1_000;

    /** A batch of so many writes shows that the writer is busy, and it then counts as busy for a while. */
    private static final int BUSY_BATCH = 4;

    private static final long BUSY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final BlockingQueue<T> waiting = new LinkedBlockingQueue<>();
    private volatile boolean closed;
    private long lastBegan = System.nanoTime();
    private long busyUntil = lastBegan;

    /** Adds a write and returns true, unless the queue is closed. */
    synchronized boolean offer(T write) {
        return !closed && waiting.add(write);
    }

    /** Adds a last write, and takes no more. Closing again does nothing. */
    synchronized void closeWith(T last) {
        offer(last);
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    /** Says whether the queue is closed and all its writes have been taken. */
    synchronized boolean isFinished() {
        return closed && waiting.isEmpty();
    }

    /** Gives the writer its next batch, which is empty if no write comes in so long. */
    List<T> take(long timeoutNanos) throws InterruptedException {
        if (busyUntil - lastBegan > 0) {
            LockSupport.parkNanos(lastBegan + INTERVAL_NANOS - System.nanoTime());
        }
        List<T> batch = new ArrayList<>();
        T first = waiting.poll(timeoutNanos, TimeUnit.NANOSECONDS);
        if (first != null) {
            batch.add(first);
            waiting.drainTo(batch, LARGEST_BATCH);
        }
        lastBegan = System.nanoTime();
        if (batch.size() >= BUSY_BATCH) {
            busyUntil = lastBegan + BUSY_NANOS;
        }
        return batch;
    }
}
