package dev.parlour.server.limit;

import dev.parlour.server.time.TimeSource;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A token bucket on the server's injected clock. */
final class TokenBucket {
    static final TokenBucket UNLIMITED = new TokenBucket(null);

    private final @Nullable Bucket bucket;

    private TokenBucket(@Nullable Bucket bucket) {
        this.bucket = bucket;
    }

    /** Makes a bucket that starts full, and refills from empty in {@code period}. */
    static TokenBucket of(long capacity, Duration period, TimeSource time) {
        return new TokenBucket(Bucket.builder()
                .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, period))
                .withCustomTimePrecision(new Meter(time))
                .build());
    }

    boolean tryTake(long tokens) {
        return bucket == null || bucket.tryConsume(tokens);
    }

    /** Takes tokens even if the bucket lacks them, and returns the milliseconds until the refill has covered them. */
    long borrow(long tokens) {
        long nanos = bucket == null ? 0 : bucket.consumeIgnoringRateLimits(tokens);
        return nanos == 0 ? 0 : TimeUnit.NANOSECONDS.toMillis(nanos - 1) + 1;
    }

    boolean isEmpty() {
        return bucket != null && bucket.getAvailableTokens() <= 0;
    }

    record Meter(TimeSource time) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(time.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return false;
        }
    }
}
