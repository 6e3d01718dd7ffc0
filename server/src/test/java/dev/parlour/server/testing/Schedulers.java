package dev.parlour.server.testing;

import dev.parlour.server.host.HostServices;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.Limits;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.options.LimitOptions;
import java.util.concurrent.Executor;

/** Fair schedulers on a test's own executor, with a clock that stands still, so that work costs nothing. */
public final class Schedulers {
    private Schedulers() {}

    public static FairScheduler on(Executor pool) {
        return new FairScheduler(pool, 3, new Limits(new LimitOptions(), false, new ManualTime()));
    }

    public static WorkQueue forRooms(Executor pool) {
        return HostServices.workQueue(on(pool), waited -> {});
    }
}
