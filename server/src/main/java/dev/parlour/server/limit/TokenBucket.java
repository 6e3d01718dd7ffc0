package dev.parlour.server.limit;

import dev.parlour.server.time.TimeSource;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Something that is used up, and comes back at a steady rate. */
interface TokenBucket {
    TokenBucket UNLIMITED = new TokenBucket() {
        @Override
        public boolean tryTake(long amount) {
            return true;
        }

        @Override
        public long borrow(long amount) {
            return 0;
        }

        @Override
        public boolean isEmpty() {
            return false;
        }
    };

    boolean tryTake(long amount);

    /** Takes even what is not there, and gives the milliseconds until that debt is paid. */
    long borrow(long amount);

    boolean isEmpty();

    /** Makes an allowance that starts full, and fills from empty in {@code period}. */
    static TokenBucket of(long capacity, Duration period, TimeSource time) {
        return new Bucketed(Bucket.builder()
                .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, period))
                .withCustomTimePrecision(new Meter(time))
                .build());
    }

    record Bucketed(Bucket bucket) implements TokenBucket {
        @Override
        public boolean tryTake(long amount) {
            return bucket.tryConsume(amount);
        }

        @Override
        public long borrow(long amount) {
            long nanos = bucket.consumeIgnoringRateLimits(amount);
            return nanos == 0 ? 0 : TimeUnit.NANOSECONDS.toMillis(nanos - 1) + 1;
        }

        @Override
        public boolean isEmpty() {
            return bucket.getAvailableTokens() <= 0;
        }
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
