package dev.parlour.client;

import dev.parlour.server.time.SystemTime;
import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** A server's clock that runs in real time, and that a test can also put forward. */
public final class SkippingTime implements TimeSource, AutoCloseable {
    private final SystemTime real = new SystemTime(Executors.defaultThreadFactory());
    private final AtomicLong skipped = new AtomicLong();
    private final Set<Due> pending = ConcurrentHashMap.newKeySet();

    private final class Due implements Alarm {
        private final long at;
        private final Runnable task;

        Due(long at, Runnable task) {
            this.at = at;
            this.task = task;
        }

        void set() {
            real.after(Math.max(0, at - millis()), () -> {
                if (pending.remove(this)) {
                    task.run();
                }
            });
        }

        @Override
        public void cancel() {
            pending.remove(this);
        }
    }

    public void skip(Duration time) {
        skipped.addAndGet(time.toMillis());
        List.copyOf(pending).forEach(Due::set);
    }

    @Override
    public long millis() {
        return real.millis() + skipped.get();
    }

    @Override
    public long date() {
        return real.date() + skipped.get();
    }

    @Override
    public Alarm after(long millis, Runnable task) {
        Due due = new Due(millis() + millis, task);
        pending.add(due);
        due.set();
        return due;
    }

    @Override
    public void close() {
        real.close();
    }
}
