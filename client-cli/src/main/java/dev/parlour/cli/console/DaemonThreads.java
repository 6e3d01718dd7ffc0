package dev.parlour.cli.console;

import java.util.concurrent.ThreadFactory;

/** Creates the threads that may be blocked in a read when a command ends, and so must not keep the JVM alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
