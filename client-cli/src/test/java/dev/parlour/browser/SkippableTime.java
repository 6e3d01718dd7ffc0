package dev.parlour.browser;

import dev.parlour.server.time.SystemTime;
import dev.parlour.server.time.Time;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Real time, as a browser needs, in which a test can also jump ahead. */
final class SkippableTime implements Time, AutoCloseable {

    private final SystemTime real = new SystemTime(Executors.defaultThreadFactory());
    private final AtomicLong skipped = new AtomicLong();
    private final Set<Pending> pending = ConcurrentHashMap.newKeySet();

    void skip(Duration span) {
        skipped.addAndGet(span.toMillis());
        List.copyOf(pending).forEach(Pending::schedule);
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
        Pending alarm = new Pending(millis() + millis, task);
        pending.add(alarm);
        alarm.schedule();
        return alarm;
    }

    @Override
    public void close() {
        real.close();
    }

    /** An alarm that may be scheduled several times, and runs its task at the first of them. */
    private final class Pending implements Alarm {
        private final long due;
        private final Runnable task;

        Pending(long due, Runnable task) {
            this.due = due;
            this.task = task;
        }

        void schedule() {
            real.after(Math.max(0, due - millis()), () -> {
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
}
