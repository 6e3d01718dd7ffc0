package dev.parlour.server.fatal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.time.SystemTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class FatalErrorsTest {
    @Test
    void anErrorIsFoundInsideWhatAFutureWrapsItIn() {
        Error error = new OutOfMemoryError();

        assertThat(FatalErrors.find(new CompletionException(new IllegalStateException(error))))
                .isSameAs(error);
        assertThat(FatalErrors.find(new CompletionException(new StackOverflowError())))
                .isNull();
    }

    @Test
    void aMissingClassIsTheServersOwnFaultOnlyIfNoGameWasRunning() {
        String host = "dev.parlour.server.host.RoomHost";

        assertThat(FatalErrors.isInServerCode(missingClassIn(host))).isTrue();
        assertThat(FatalErrors.isInServerCode(missingClassIn("org.example.Nim", host)))
                .isFalse();
        assertThat(FatalErrors.isInServerCode(missingClassIn(host, "dev.parlour.match.Rules", host)))
                .isFalse();
    }

    @Test
    void anAlarmsErrorReachesItsThreadsHandler() {
        Error error = new InternalError();
        CompletableFuture<Throwable> handled = new CompletableFuture<>();
        try (SystemTime time = new SystemTime(task -> {
            Thread thread = new Thread(task);
            thread.setUncaughtExceptionHandler((failed, failure) -> handled.complete(failure));
            return thread;
        })) {
            time.after(0, () -> {
                throw error;
            });

            assertThat(handled).succeedsWithin(Duration.ofMinutes(1)).isSameAs(error);
        }
    }

    private static Error missingClassIn(String... callers) {
        Error error = new NoClassDefFoundError();
        error.setStackTrace(Arrays.stream(callers)
                .map(caller -> new StackTraceElement(caller, "run", null, 0))
                .toArray(StackTraceElement[]::new));
        return error;
    }
}
