package dev.parlour.server.host;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.limit.WorkerPermit;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.Room;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the room of one code: loads it, gives it its jobs one at a time, and unloads it. It does not wait for commits,
 * since {@link CommitPipeline} holds the output back. Waiting jobs are bounded by back-pressure on their connections.
 * All but {@link #enqueue} runs on the host's loop.
 */
public final class RoomHost implements CommitPipeline.Listener {
    private static final long RETRY_MILLIS = 250;
    private static final long RELOAD_RETRY_MILLIS = 60_000;

    /** Makes hosts, and finds the one of a room code. */
    public interface Registry {
        /** Gives a job to the code's host, which is made if there is none. */
        CompletableFuture<Void> route(String code, RoomJob job);

        /** The code's host has closed. */
        void forget(String code);
    }

    private enum State {
        /** The room is not in memory. The next job, or the timer of an empty world, loads it. */
        UNLOADED,
        LOADING,
        /** Jobs are run, on the room or on the fact that the code has none. */
        RUNNING,
        /** A worker has the room for a heavy move. */
        ON_WORKER,
        /** A commit has failed, so the room may be ahead of the store, and shows nothing until it is loaded again. */
        RECOVERING,
        CLOSED
    }

    private final String code;
    private final HostServices services;
    private final Executor loop;
    private final Registry registry;
    private final Rooms rooms;
    private final RoomLoader loader;
    private final RoomPermit permit;
    private final RoomPublisher publisher;
    private final CommitPipeline pipeline;
    private final RoomTimer timer;
    private final HeavyMoveQueue heavyMoves;
    private final Queue<RoomJob> jobs = new ArrayDeque<>(2);
    private State state = State.UNLOADED;
    private @Nullable Room room;
    private @Nullable LoadScheduler loading;

    /** The deadline of an empty world that has been unloaded. */
    private @Nullable Long unloadedUntil;

    /** Makes a host, whose bots will play through {@code rooms}. */
    public RoomHost(String code, HostServices services, Executor loop, Registry registry, Rooms rooms) {
        this.code = code;
        this.services = services;
        this.loop = loop;
        this.registry = registry;
        this.rooms = rooms;
        permit = services.capacity().enter();
        loader = new RoomLoader(code, services);
        publisher = new RoomPublisher(code, services, loop, rooms);
        pipeline = new CommitPipeline(services.journal(), loop, this);
        timer = new RoomTimer(services.time(), loop, () -> add(new RoomJob(new RoomCommand.Wake())));
        heavyMoves = new HeavyMoveQueue(services.work(), loop);
    }

    /** Says whether nothing is under way, so that the room could move to another server and lose nothing. */
    public boolean isIdle() {
        return state != State.LOADING
                && state != State.ON_WORKER
                && jobs.isEmpty()
                && heavyMoves.isEmpty()
                && pipeline.isEmpty();
    }

    /** Stops the room's ticks and timeouts for good, so that it becomes idle and can move to another server. */
    public void stopTimer() {
        timer.stop();
    }

    /** Lets go of the room and tells nobody. The loop must run no more of this host's tasks. */
    public void abandon() {
        room = null;
        close();
    }

    public void enqueue(RoomJob job) {
        loop.execute(() -> add(job));
    }

    private void add(RoomJob job) {
        if (state == State.RUNNING && room != null && job.isInput()) {
            job.steer(room);
            return;
        }
        jobs.add(job);
        if (loading != null) {
            loading.add(job.requester().address());
        }
        work();
    }

    private void work() {
        while (state == State.RUNNING && !jobs.isEmpty() && canRun(jobs.element())) {
            run(jobs.remove());
        }
        if (state == State.RUNNING && pipeline.hasFailed()) {
            recover();
        }
        switch (state) {
            case UNLOADED -> loadIfNeeded();
            case RUNNING -> afterJobs();
            case RECOVERING ->
                jobs.removeIf(job -> job.canBeRetried() && job.done().completeExceptionally(Refusal.unavailable()));
            case LOADING, ON_WORKER, CLOSED -> {}
        }
        while (state == State.CLOSED && !jobs.isEmpty()) {
            registry.route(code, jobs.remove());
        }
    }

    private boolean canRun(RoomJob job) {
        return pipeline.hasSpace(now()) && (pipeline.isEmpty() || !(job.command() instanceof RoomCommand.Reload));
    }

    private void run(RoomJob job) {
        CreateRoom create = job.create();
        permit.usedBy(job);
        if (room == null && create != null) {
            create(create, job);
        } else if (room == null) {
            job.done().completeExceptionally(Refusal.noSuchRoom());
        } else if (create != null && !create.origin().equals(room.origin())) {
            job.done().completeExceptionally(new RoomCodeTakenException());
        } else if (job.command() instanceof RoomCommand.Reload) {
            reload(job.done());
        } else if (job.isInput()) {
            job.steer(room);
        } else if ((job.isMove() && RoomPermit.isLarge(room)) || room.isHeavy(job.command())) {
            heavyMoves.add(job, this::onWorkerReady);
        } else {
            stepped(job, handle(room, job));
        }
    }

    private RoomEffects handle(Room current, RoomJob job) {
        if (!services.time().isStopped()) {
            current.endStall();
        }
        long began = services.time().stopwatch();
        RoomEffects effects = current.handle(job.command(), now());
        current.recordTime(effects, services.time().stopwatch() - began);
        return effects;
    }

    /** A room's size is known once its game has started. Until its first commit it can be dropped without trace. */
    private void create(CreateRoom create, RoomJob job) {
        RoomEffects opened;
        try {
            Room fresh = loader.create(create);
            opened = fresh.handle(job.command(), now());
            permit.admitNew(fresh, job.requesters());
            room = fresh;
        } catch (Refusal refusal) {
            job.done().completeExceptionally(refusal);
            return;
        }
        stepped(job, opened);
    }

    /** A worker never waits for its room. If the room is busy just then, the move queues for a worker again. */
    private void onWorkerReady(RoomJob job, WorkerPermit worker) {
        Room current = room;
        if (state != State.RUNNING || current == null || !canRun(job)) {
            worker.release();
            add(job);
            return;
        }
        state = State.ON_WORKER;
        await(
                worker.run(() -> current.handle(job.command(), now())),
                effects -> {
                    state = State.RUNNING;
                    stepped(job, effects);
                },
                failure -> {
                    GameLogger.error(code, job.command())
                            .setCause(failure)
                            .log("Room {} could not finish a move", code);
                    job.done().completeExceptionally(Refusal.unavailable());
                    recover();
                });
    }

    private void stepped(RoomJob job, RoomEffects effects) {
        if (effects.fault() != null && !effects.suspends()) {
            GameLogger.error(code, job.command())
                    .setCause(effects.fault())
                    .log("Room {} is aborted, because its game threw", code);
        }
        if (effects.slowed()) {
            GameLogger.logSlowed(code);
        }
        pipeline.add(new CommitPipeline.Step(job, effects, now()));
    }

    @Override
    public void durable(CommitPipeline.Step step, List<JournalEntry> added) {
        if (step.effects().suspends()) {
            Refusal refusal =
                    loader.refusalFor(Objects.requireNonNull(step.effects().fault()));
            step.job().done().completeExceptionally(refusal);
            publisher.publish(Objects.requireNonNull(room).dismiss(refusal, now()));
            failWaitingJobs(refusal);
            return;
        }
        publisher.publish(step);
        if (!added.isEmpty()) {
            publisher.publish(Objects.requireNonNull(room).applyStoreEntries(added, now()));
        }
        publisher.finish(step);
    }

    @Override
    public void lost(CommitPipeline.Step step) {
        publisher.applyPeerChanges(step.effects());
        step.job().done().completeExceptionally(Refusal.unavailable());
    }

    @Override
    public void settled() {
        work();
    }

    /** Runs when no job can. It closes a finished room, or else starts any missing bots and sets the timer. */
    private void afterJobs() {
        if (room == null || (pipeline.isEmpty() && room.canClose(now()))) {
            if (room != null) {
                publisher.publish(room.close(now()));
            }
            close();
            return;
        }
        if (now() >= pipeline.stallsAt() || services.time().isStopped()) {
            publisher.publish(room.stall(now()));
        }
        if (!jobs.isEmpty() || !pipeline.hasSpace(now())) {
            if (room.rules().ticks() && now() < pipeline.stallsAt()) {
                timer.fireBy(pipeline.stallsAt());
            }
            return;
        }
        permit.measure(room);
        boolean unloads = now() >= room.unloadAt()
                || (room.unloadAt() != Long.MAX_VALUE && heavyMoves.isEmpty() && permit.shouldUnloadAtOnce());
        if (unloads) {
            if (pipeline.isEmpty()) {
                unloadUntil(room.deadline());
            }
            return;
        }
        for (SeatedPlayer bot : room.missingBots()) {
            Caller caller = new Caller(services.bots().create(bot, room.rules(), rooms), bot.player(), null, 0);
            jobs.add(new RoomJob(new RoomCommand.Join(caller, new JoiningPlayer(bot.player(), Map.of()))));
        }
        timer.fireBy(Math.min(room.deadline(), room.unloadAt()));
        if (!jobs.isEmpty()) {
            work();
        }
    }

    private void loadIfNeeded() {
        while (!jobs.isEmpty() && jobs.element().command() instanceof RoomCommand.Reload) {
            jobs.remove().done().complete(null); // What is not in memory is not stale.
        }
        if (!jobs.isEmpty()) {
            state = State.LOADING;
            await(load(), this::loaded, failure -> failWaitingJobs(loader.refusalFor(failure)));
        } else if (unloadedUntil == null) {
            close();
        }
    }

    private CompletableFuture<Optional<Room>> load() {
        LoadScheduler scheduler = new LoadScheduler(services.work());
        jobs.forEach(job -> scheduler.add(job.requester().address()));
        loading = scheduler;
        return loader.load(loop, scheduler);
    }

    private void reload(CompletableFuture<Void> done) {
        state = State.LOADING;
        await(
                load(),
                restored -> {
                    loaded(restored);
                    done.complete(null);
                },
                failure -> {
                    done.completeExceptionally(Refusal.unavailable());
                    recover();
                });
    }

    private void recover() {
        state = State.RECOVERING;
        publisher.publish(Objects.requireNonNull(room).stall(now()));
        reloadSoon();
    }

    /** The room is read only when none of its commits is in flight, or it could come back short of one. */
    private void reloadSoon() {
        services.time()
                .after(
                        RETRY_MILLIS,
                        () -> loop.execute(() -> {
                            if (pipeline.isEmpty()) {
                                await(load(), this::loaded, this::reloadFailed);
                            } else {
                                reloadSoon();
                            }
                        }));
    }

    private void reloadFailed(Throwable failure) {
        if (failure instanceof Refusal refusal && refusal.code() == ErrorCode.UNAVAILABLE) {
            reloadSoon();
        } else {
            failWaitingJobs(loader.refusalFor(failure));
        }
    }

    private void loaded(Optional<Room> restored) {
        Room failed = room;
        loading = null;
        try {
            restored.ifPresent(found -> permit.admitStored(
                    found,
                    jobs.stream().flatMap(job -> job.requesters().stream()).toList()));
            if (failed != null) {
                publisher.publish(restored.map(found -> found.takeOverFrom(failed, now()))
                        .orElseGet(() -> failed.dismiss(now())));
            }
            room = restored.orElse(null);
            unloadedUntil = null;
            pipeline.reset();
            state = State.RUNNING;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            failWaitingJobs(loader.refusalFor(e));
        }
    }

    /** Drops the room from memory and keeps only its timer. The timer, or any other job, loads the room again. */
    private void unloadUntil(long until) {
        unloadedUntil = until;
        room = null;
        permit.releaseMemory();
        state = State.UNLOADED;
        timer.cancel();
        timer.fireBy(until);
    }

    /** An unloaded room that cannot be loaded just now keeps its timer, or nothing would ever end it. */
    private void failWaitingJobs(Refusal refusal) {
        loading = null;
        jobs.forEach(job -> job.done().completeExceptionally(refusal));
        jobs.clear();
        if (unloadedUntil != null && refusal.isTransient()) {
            unloadUntil(Math.max(unloadedUntil, now() + RELOAD_RETRY_MILLIS));
        } else {
            close();
        }
    }

    private void close() {
        if (room != null) {
            publisher.applyPeerChanges(room.dismiss(now()));
        }
        timer.stop();
        room = null;
        permit.close();
        jobs.addAll(heavyMoves.withdraw());
        state = State.CLOSED;
        registry.forget(code);
    }

    private <T> void await(CompletableFuture<T> pending, Consumer<T> succeeded, Consumer<Throwable> failed) {
        pending.whenComplete((result, failure) -> loop.execute(() -> {
            if (failure == null) {
                succeeded.accept(result);
            } else {
                failed.accept(Refusal.unwrap(failure));
            }
            work();
        }));
    }

    private long now() {
        return services.time().millis();
    }
}
