package dev.parlour.server.fatal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Ends the process, with one line and status 1, when a fatal error is left uncaught or is logged. The log is watched
 * because Netty, and whatever waits on a future, catches every error, logs it and carries on.
 */
public final class ExitOnFatalError extends Filter<ILoggingEvent> implements Thread.UncaughtExceptionHandler {
    private static final int STATUS = 1;

    /** This is allocated in advance, for when the heap has no room left to build a better message. */
    private final byte[] outOfMemory =
            "The server has stopped, because it ran out of memory. Start it again, with a larger -Xmx.\n"
                    .getBytes(UTF_8);

    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);

    private ExitOnFatalError() {}

    /** Takes effect for the whole process. Call it once the log's appenders are in place. */
    public static void install() {
        ExitOnFatalError exit = new ExitOnFatalError();
        // This loads the classes that the handler needs, which a full heap would not allow.
        exit.exitIfFatal(Thread.currentThread().getName(), new IllegalStateException());
        Thread.setDefaultUncaughtExceptionHandler(exit);
        exit.root.iteratorForAppenders().forEachRemaining(appender -> appender.addFilter(exit));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        exitIfFatal(thread.getName(), failure);
        root.error("A task failed on thread {}", thread.getName(), failure);
    }

    @Override
    public FilterReply decide(ILoggingEvent event) {
        if (event.getThrowableProxy() instanceof ThrowableProxy logged) {
            exitIfFatal(Thread.currentThread().getName(), logged.getThrowable());
            if (event.getLoggerName().startsWith("io.netty.") && FatalErrors.isInServerCode(logged.getThrowable())) {
                exit(Thread.currentThread().getName(), logged.getThrowable()); // It aborted an event loop's task.
            }
        }
        return FilterReply.NEUTRAL;
    }

    private void exitIfFatal(String thread, @Nullable Throwable failure) {
        Throwable fatal = FatalErrors.find(failure);
        if (fatal != null) {
            exit(thread, fatal);
        }
    }

    /** Only the first failing thread prints. It halts, since an orderly stop could wait for ever on a dead thread. */
    private synchronized void exit(String thread, Throwable fatal) {
        byte[] line = outOfMemory;
        try {
            line = describe(thread, fatal).getBytes(UTF_8);
        } finally {
            try {
                System.err.write(line, 0, line.length);
                System.err.flush();
            } finally {
                Runtime.getRuntime().halt(STATUS);
            }
        }
    }

    private static String describe(String thread, Throwable fatal) {
        StackTraceElement[] trace = fatal.getStackTrace();
        String advice = fatal instanceof OutOfMemoryError ? ", with a larger -Xmx" : "";
        String where = trace.length == 0 ? "" : " at " + trace[0];
        return "The server has stopped, because its thread %s met %s%s. Start it again%s."
                        .formatted(thread, fatal, where, advice)
                        .replaceAll("\\p{Cc}", " ")
                + "\n";
    }
}
