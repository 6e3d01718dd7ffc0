package dev.parlour.server.limit;

import dev.parlour.server.address.Address;
import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;

/** Limits how fast one WebSocket is read. It refuses no message, and only says how long to wait. */
public final class ReadThrottle {
    /** A message of more bytes than this draws on the byte budgets. */
    public static final int SMALL_MESSAGE = 4 << 10;

    /** A client that waits for its answers never has this many bytes unread. */
    private static final int FLOOD_BYTES = 16 << 10;

    private static final long FLOOD_MILLIS_PER_MINUTE = 10_000;

    /** A longer overrun means that the server was paused, which is not the client's fault. */
    private static final long MAX_OVERRUN_MILLIS = 1_000;

    /** A share of the byte budget. It covers the largest message, since fragments do not announce their total. */
    public record Lease(TimeSource.Alarm deadline, Runnable release) {}

    private final Limits limits;
    private final Address address;
    private final Runnable disconnect;
    private final TokenBucket messages;
    private final TokenBucket bytes;
    private final AddressBudget shared;
    private final TokenBucket floodTolerance;
    private long overrun;

    ReadThrottle(Limits limits, Address address, Runnable disconnect) {
        this.limits = limits;
        this.address = address;
        this.disconnect = disconnect;
        messages = limits.perSecond(limits.options.messageRate);
        bytes = limits.perSecond(limits.options.byteRateKib * 1024L);
        shared = limits.budgetOf(address);
        floodTolerance = limits.bucket(FLOOD_MILLIS_PER_MINUTE, Duration.ofMinutes(1));
    }

    /** Counts a frame, and returns the milliseconds to wait before it is read. */
    public long chargeFrame(long length, boolean big) {
        long wait = Math.max(messages.borrow(1), shared.messages().borrow(1));
        return big && length > 0
                ? Math.max(wait, Math.max(bytes.borrow(length), shared.bytes().borrow(length)))
                : wait;
    }

    /** Records a wait during which the client has sent so many further bytes, and says whether it is flooding. */
    public boolean isFlood(long wait, long bytesBeyond) {
        long heldBack = wait + overrun;
        overrun = 0;
        return bytesBeyond > FLOOD_BYTES && !floodTolerance.tryTake(heldBack);
    }

    /** Takes a lease for a big message, if one is free. Unless its deadline is cancelled, the connection closes. */
    public Optional<Lease> tryLease() {
        if (!limits.bigMessages.tryAcquire(address)) {
            return Optional.empty();
        }
        TimeSource.Alarm deadline = limits.time.after(limits.options.transferSeconds * 1000L, disconnect);
        return Optional.of(new Lease(deadline, () -> limits.bigMessages.release(address)));
    }

    /**
     * Runs a task on the connection's thread after a wait. If a busy server runs it late, the overrun counts towards a
     * flood too. Otherwise floods would go unnoticed just when they do harm.
     */
    public void resumeAfter(long millis, Executor thread, Runnable task) {
        long due = limits.time.millis() + millis;
        limits.time.after(
                millis,
                () -> thread.execute(() -> {
                    overrun = Math.max(0, Math.min(limits.time.millis() - due, MAX_OVERRUN_MILLIS));
                    task.run();
                }));
    }
}
