package dev.parlour.client;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The single-threaded executor that owns a client's state. Its thread ends while it has no work or timers. */
final class ClientThread implements Executor {
    private final ScheduledThreadPoolExecutor thread;
    private final Consumer<RuntimeException> onFault;

    ClientThread(Consumer<RuntimeException> onFault) {
        this.onFault = onFault;
        thread = new ScheduledThreadPoolExecutor(1, ClientThread::daemon);
        thread.setKeepAliveTime(1, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
    }

    private static Thread daemon(Runnable work) {
        Thread daemon = new Thread(work, "parlour-client");
        daemon.setDaemon(true);
        return daemon;
    }

    @Override
    public void execute(Runnable task) {
        after(Duration.ZERO, task);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own fault.
    void after(Duration delay, Runnable task) {
        thread.schedule(() -> guard(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    private void guard(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            onFault.accept(e);
        }
    }
}
