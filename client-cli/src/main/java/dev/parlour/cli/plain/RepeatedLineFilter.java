package dev.parlour.cli.plain;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Spots a line that was entered twice by accident: the same again, sooner than its answer could have been read. */
final class RepeatedLineFilter {
    private static final Duration TOO_SOON = Duration.ofMillis(500);

    private final LongSupplier millis;
    private String line = "";
    private long answeredAt;
    private boolean awaited;

    RepeatedLineFilter(LongSupplier millis) {
        this.millis = millis;
    }

    /** Notes a line that has led to a request. */
    void sent(String typed) {
        line = typed;
        awaited = true;
    }

    void answered() {
        if (awaited) {
            awaited = false;
            answeredAt = millis.getAsLong();
        }
    }

    boolean repeats(String typed) {
        return !typed.isEmpty()
                && typed.equals(line)
                && (awaited || millis.getAsLong() - answeredAt < TOO_SOON.toMillis());
    }
}
