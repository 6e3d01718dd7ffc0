package dev.parlour.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.testing.ManualTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairSchedulerTest {
    private static final Address ANNE = new Address(false, 1);
    private static final Address BEN = new Address(false, 2);
    private static final Address CLEO = new Address(false, 3);
    private static final Refusal FULL = new Refusal(ErrorCode.RATE_LIMITED, "The queue is full.");

    private final ManualTime time = new ManualTime();

    private FairScheduler scheduler(int workers, boolean lifted) {
        return new FairScheduler(Runnable::run, workers, new Limits(new LimitOptions(), lifted, time));
    }

    private static WorkQueue queue(FairScheduler scheduler, int maxRunning) {
        return scheduler.queue(new FairScheduler.QueueConfig(maxRunning, 3, FULL, waited -> {}));
    }

    private void finish(CompletableFuture<WorkerPermit> permit, long millis) {
        assertThat(permit).isCompleted();
        time.advance(Duration.ofMillis(millis));
        permit.join().release();
    }

    @Test
    void anAddressRunsOneJobAtATimeOfAllKindsTogether() {
        FairScheduler scheduler = scheduler(3, false);
        WorkQueue moves = queue(scheduler, 3);
        CompletableFuture<WorkerPermit> move = moves.acquire(ANNE);
        CompletableFuture<WorkerPermit> replay = queue(scheduler, 3).acquire(ANNE);

        assertThat(replay).isNotDone();
        assertThat(moves.acquire(BEN)).isCompleted();
        finish(move, 10);
        assertThat(replay).isCompleted();
    }

    @Test
    void aKindOfWorkKeepsToItsOwnBoundAndLeavesTheOtherWorkersFree() {
        FairScheduler scheduler = scheduler(3, false);
        WorkQueue passwords = queue(scheduler, 1);

        assertThat(passwords.acquire(ANNE)).isCompleted();
        assertThat(passwords.acquire(BEN)).isNotDone();
        assertThat(queue(scheduler, 3).acquire(BEN)).isCompleted();
    }

    @Test
    void workersAreSharedByTimeAndNotByTheNumberOfJobs() {
        WorkQueue queue = queue(scheduler(1, false), 1);
        CompletableFuture<WorkerPermit> slow = queue.acquire(ANNE);
        CompletableFuture<WorkerPermit> nextSlow = queue.acquire(ANNE);
        CompletableFuture<WorkerPermit> quick = queue.acquire(BEN);
        finish(slow, 1000);

        for (int job = 0; job < 10; job++) {
            assertThat(nextSlow).isNotDone();
            CompletableFuture<WorkerPermit> nextQuick = queue.acquire(BEN);
            finish(quick, 100);
            quick = nextQuick;
        }
        assertThat(nextSlow).isCompleted();
    }

    @Test
    void slowAddressesTogetherLeaveTheLastWorkerToQuickOnes() {
        WorkQueue queue = queue(scheduler(2, false), 2);
        finish(queue.acquire(ANNE), 1000);
        finish(queue.acquire(BEN), 1000);

        assertThat(queue.acquire(ANNE)).isCompleted();
        assertThat(queue.acquire(BEN)).isNotDone();
        assertThat(queue.acquire(CLEO)).isCompleted();
    }

    @Test
    void workThatEndsInARefusalIsChargedAndMustBePaidOff() {
        WorkQueue queue = queue(scheduler(3, false), 3);
        assertThat(queue.submit(ANNE, () -> {
                    time.advance(Duration.ofSeconds(11));
                    throw new Refusal(ErrorCode.ILLEGAL_MOVE, "That is too far.");
                }))
                .isCompletedExceptionally();

        CompletableFuture<WorkerPermit> next = queue.acquire(ANNE);
        finish(queue.acquire(BEN), 1999);
        assertThat(next)
                .as("one second over an allowance of half a second each second")
                .isNotDone();
        time.advance(Duration.ofMillis(1));
        assertThat(next).isCompleted();
    }

    @Test
    void aFullQueueDropsTheNewestJobOfTheAddressWithMost() {
        WorkQueue queue = queue(scheduler(1, false), 1);
        List<CompletableFuture<WorkerPermit>> flood =
                Stream.generate(() -> queue.acquire(ANNE)).limit(5).toList();
        assertThat(flood.get(3)).isNotDone();
        assertThat(flood.get(4)).isCompletedExceptionally();

        CompletableFuture<WorkerPermit> other = queue.acquire(BEN);
        assertThat(flood.get(3)).isCompletedExceptionally();
        finish(flood.get(0), 50);
        assertThat(other).isCompleted();
    }

    @Test
    void withLimitsLiftedOneAddressMayUseEveryWorker() {
        WorkQueue queue = queue(scheduler(2, true), 2);
        finish(queue.acquire(ANNE), 60_000);
        finish(queue.acquire(ANNE), 1);

        assertThat(queue.acquire(ANNE)).isCompleted();
        assertThat(queue.acquire(ANNE)).isCompleted();
        assertThat(queue.acquire(ANNE)).isNotDone();
    }
}
