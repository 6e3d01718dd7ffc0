package dev.parlour.server.fatal;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which failures are fatal, and passes those that an executor or a future would swallow to the thread's handler
 * of uncaught exceptions. In the server's own process, that handler is {@link ExitOnFatalError}.
 */
public final class FatalErrors {
    /** A chain of causes can be a loop. */
    private static final int MAX_CAUSE_DEPTH = 20;

    /** Marks a failure of any type as fatal, because it happened in work that the server cannot do without. */
    private static final class VitalThreadError extends Error {
        private static final long serialVersionUID = 1L;

        VitalThreadError(Throwable cause) {
            super(cause);
        }
    }

    private FatalErrors() {}

    /** Reports the failure of work that the server cannot do without, and that runs no game's code. */
    public static void report(Throwable failure) {
        toUncaughtHandler(find(failure) == null ? new VitalThreadError(failure) : failure);
    }

    /** Wraps a task for a scheduler, which would otherwise swallow what it throws in a future that nobody reads. */
    public static Runnable reporting(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error failure) {
                toUncaughtHandler(failure);
            }
        };
    }

    /**
     * Returns the fatal error among a failure and its causes, or null. Any {@link Error} is fatal, except the three
     * kinds that a faulty game throws, which leave the rest of the process sound.
     */
    static @Nullable Throwable find(@Nullable Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < MAX_CAUSE_DEPTH; depth++) {
            if (cause instanceof VitalThreadError) {
                return cause.getCause();
            }
            if (cause instanceof LinkageError
                    || cause instanceof StackOverflowError
                    || cause instanceof AssertionError) {
                return null;
            }
            if (cause instanceof Error) {
                return cause;
            }
            cause = cause.getCause();
        }
        return null;
    }

    /** Says whether an error was thrown by the server's own code with no game involved, as when its jar is damaged. */
    static boolean isInServerCode(Throwable failure) {
        List<String> classes = Arrays.stream(failure.getStackTrace())
                .map(StackTraceElement::getClassName)
                .toList();
        return (failure instanceof LinkageError || failure instanceof AssertionError)
                && classes.stream().limit(1).anyMatch(name -> name.matches("(dev\\.parlour\\.server|io\\.netty)\\..*"))
                && classes.stream().noneMatch(name -> name.startsWith("dev.parlour.match."));
    }

    private static void toUncaughtHandler(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
}
