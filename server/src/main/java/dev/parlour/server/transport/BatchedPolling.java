package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import io.netty.channel.IoHandle;
import io.netty.channel.IoHandler;
import io.netty.channel.IoHandlerContext;
import io.netty.channel.IoRegistration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Has a busy event loop look at its sockets in rounds, a few milliseconds apart, and not at each packet. Waking up and
 * refilling the processor's caches cost more than a move does, and the moves of one round share one commit. Tasks are
 * run at once all the same, and a quiet loop waits for nothing.
 */
final class BatchedPolling implements IoHandler {
    private static final long ROUND_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    /** So many sockets ready at once make a loop busy. Fewer may be one game's, whose players would only be slowed. */
    private static final int BUSY_SOCKETS = 3;

    private static final int QUIET_ROUNDS = 4;

    private final IoHandler sockets;
    private volatile @Nullable Thread resting;
    private int roundsLeft;
    private long nextRound;

    BatchedPolling(IoHandler sockets) {
        this.sockets = sockets;
    }

    @Override
    public int run(IoHandlerContext context) {
        try {
            return runRound(context);
        } catch (RuntimeException | Error e) {
            FatalErrors.report(e); // Netty ends a loop that throws here, with all its connections and rooms.
            throw e;
        }
    }

    private int runRound(IoHandlerContext context) {
        if (roundsLeft > 0 && !rest(context)) {
            return 0;
        }
        long began = System.nanoTime();
        int ready = sockets.run(context);
        roundsLeft = ready >= BUSY_SOCKETS ? QUIET_ROUNDS : Math.max(0, roundsLeft - 1);
        // All loops keep the same beat, so that they share commits too.
        nextRound = began - Math.floorMod(began, ROUND_NANOS) + ROUND_NANOS;
        return ready;
    }

    /** Waits for the next round or a task, and says whether the round has come. */
    private boolean rest(IoHandlerContext context) {
        resting = Thread.currentThread();
        long left = nextRound - System.nanoTime();
        if (left > 0 && context.canBlock()) {
            LockSupport.parkNanos(left);
        }
        resting = null;
        return nextRound - System.nanoTime() <= 0;
    }

    @Override
    public void wakeup() {
        Thread thread = resting;
        if (thread != null) {
            LockSupport.unpark(thread);
        }
        sockets.wakeup();
    }

    @Override
    public void initialize() {
        sockets.initialize();
    }

    @Override
    public IoRegistration register(IoHandle handle) throws Exception {
        return sockets.register(handle);
    }

    @Override
    public boolean isCompatible(Class<? extends IoHandle> type) {
        return sockets.isCompatible(type);
    }

    @Override
    public void prepareToDestroy() {
        sockets.prepareToDestroy();
    }

    @Override
    public void destroy() {
        sockets.destroy();
    }
}
