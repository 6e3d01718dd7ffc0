package dev.parlour.server.host;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.limit.WorkerPermit;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.Room;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.RoomNotes;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the room of one code. While a load, a heavy move or a commit is under way, further jobs wait; a connection has one request
 * in flight at a time, which bounds them. All but {@link #enqueue} runs on the host's loop.
 */
public final class RoomHost {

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
        UNLOADED,
        READY,
        BUSY,
        /** A commit failed, so the room in memory may be ahead of the store and must show nothing. */
        COMMIT_FAILED,
        CLOSED
    }

    private final String code;
    private final HostServices services;
    private final Executor loop;
    private final Registry registry;
    private final Rooms rooms;
    private final RoomLoader loader;
    private final RoomPermit permit;
    private final Queue<RoomJob> jobs = new ArrayDeque<>(2);
    private final HeavyMoveQueue heavyMoves;
    private State state = State.UNLOADED;
    private @Nullable Room room;
    private @Nullable LoadScheduler loading;
    private TimeSource.@Nullable Alarm alarm;
    private long alarmAt = Long.MAX_VALUE;
    private @Nullable Long unloadedUntil;

    /** Makes a host, whose bots will play through {@code rooms}. */
    public RoomHost(String code, HostServices services, Executor loop, Registry registry, Rooms rooms) {
        this.permit = services.capacity().enter();
        this.loader = new RoomLoader(code, services);
        this.heavyMoves = new HeavyMoveQueue(services.work(), loop);
        this.registry = registry;
        this.code = code;
        this.services = services;
        this.loop = loop;
        this.rooms = rooms;
    }

    /** Says whether nothing is under way, so that the room could move to another server and lose nothing. */
    public boolean isIdle() {
        return state != State.BUSY && jobs.isEmpty() && heavyMoves.isEmpty();
    }

    /** Lets go of the room and tells nobody. The loop must run no more of this host's tasks. */
    public void abandon() {
        room = null;
        close();
    }

    public void enqueue(RoomJob job) {
        loop.execute(() -> {
            jobs.add(job);
            if (loading != null) {
                loading.add(job.requester().address());
            }
            work();
        });
    }

    private void work() {
        while (state == State.READY && !jobs.isEmpty()) {
            run(jobs.remove());
        }
        while (state == State.UNLOADED && !jobs.isEmpty() && jobs.element().command() instanceof RoomCommand.Reload) {
            jobs.remove().done().complete(null); // What is not in memory is not stale.
        }
        if (state == State.UNLOADED && jobs.isEmpty() && unloadedUntil == null) {
            close();
        }
        if (state == State.UNLOADED && !jobs.isEmpty()) {
            state = State.BUSY;
            await(load(), this::loaded, failure -> failWaitingJobs(loader.refusalFor(failure)));
        } else if (state == State.READY) {
            onIdle();
        } else if (state == State.COMMIT_FAILED) {
            jobs.removeIf(job -> job.canBeRetried() && job.done().completeExceptionally(Refusal.unavailable()));
        }
        while (state == State.CLOSED && !jobs.isEmpty()) {
            registry.route(code, jobs.remove());
        }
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
        } else if ((job.isMove() && RoomPermit.isLarge(room)) || room.isHeavy(job.command())) {
            heavyMoves.add(job, this::onWorkerReady);
        } else {
            commitAndPublish(room.handle(job.command(), now()), job);
        }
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
        commitAndPublish(opened, job);
    }

    private CompletableFuture<Optional<Room>> load() {
        LoadScheduler scheduler = new LoadScheduler(services.work());
        jobs.forEach(job -> scheduler.add(job.requester().address()));
        loading = scheduler;
        return loader.load(loop, scheduler);
    }

    private void reload(CompletableFuture<Void> done) {
        state = State.BUSY;
        await(
                load(),
                restored -> {
                    loaded(restored);
                    done.complete(null);
                },
                failure -> onCommitFailed(done));
    }

    /** A worker never waits for its room. If the room is busy just then, the move queues for a worker again. */
    private void onWorkerReady(RoomJob job, WorkerPermit permit) {
        if (state == State.READY && room != null) {
            runOnWorker(room, job, permit);
        } else {
            permit.release();
            jobs.add(job);
            work();
        }
    }

    private void runOnWorker(Room current, RoomJob job, WorkerPermit permit) {
        state = State.BUSY;
        await(
                permit.run(() -> current.handle(job.command(), now())),
                effects -> {
                    state = State.READY;
                    commitAndPublish(effects, job);
                },
                failure -> {
                    GameLogger.error(code, job.command())
                            .setCause(failure)
                            .log("Room {} could not finish a move", code);
                    onCommitFailed(job.done());
                });
    }

    private void commitAndPublish(RoomEffects effects, RoomJob job) {
        CompletableFuture<Void> done = job.done();
        if (effects.suspends()) {
            Refusal refusal = loader.refusalFor(Objects.requireNonNull(effects.fault()));
            done.completeExceptionally(refusal);
            publish(Objects.requireNonNull(room).dismiss(refusal, now()));
            failWaitingJobs(refusal);
            return;
        }
        if (effects.fault() != null) {
            GameLogger.error(code, job.command())
                    .setCause(effects.fault())
                    .log("Room {} is aborted, because its game threw", code);
        }
        Commit commit = effects.commit();
        if (commit == null) {
            publish(effects);
            saveNotes(effects, done);
            return;
        }
        state = State.BUSY;
        await(
                services.journal().append(commit),
                added -> {
                    state = State.READY;
                    GameLogger.logStartOrEnd(commit, effects.began());
                    if (effects.fault() != null || job.command() instanceof RoomCommand.Abort) {
                        GameLogger.logReproduction(commit, job.command(), services.journal());
                    }
                    publish(effects);
                    if (!added.isEmpty()) {
                        publish(Objects.requireNonNull(room).applyStoreEntries(added, now()));
                    }
                    String previous =
                            effects.began() ? Objects.requireNonNull(room).rematchOf() : null;
                    if (previous != null) {
                        rooms.tell(previous, new RoomCommand.Continued(code));
                    }
                    saveNotes(effects, done);
                },
                failure -> {
                    applyPeerChanges(effects);
                    onCommitFailed(done);
                });
    }

    /** The request's connection waits for this write, as back-pressure. It has had its answer, so a failure is not sent. */
    private void saveNotes(RoomEffects effects, CompletableFuture<Void> done) {
        RoomNotes.Changes changes = effects.noteChanges();
        if (changes == null) {
            done.complete(null);
        } else {
            services.journal()
                    .saveNotes(code, changes)
                    .whenCompleteAsync((saved, failure) -> done.complete(null), loop);
        }
    }

    private void onCommitFailed(CompletableFuture<Void> done) {
        state = State.COMMIT_FAILED;
        done.completeExceptionally(Refusal.unavailable());
        reloadSoon();
    }

    private void publish(RoomEffects effects) {
        applyPeerChanges(effects);
        effects.deliveries().forEach(delivery -> delivery.to().send(delivery.message()));
        effects.activities().forEach(services.activities());
        if (effects.rematch() != null) {
            services.rematches().accept(effects.rematch());
        }
    }

    private void applyPeerChanges(RoomEffects effects) {
        for (RoomEffects.PeerChange change : effects.peerChanges()) {
            if (change.role() == RoomEffects.PeerRole.GONE) {
                change.peer().left(code);
            } else {
                change.peer().entered(code, change.role() == RoomEffects.PeerRole.PLAYER);
            }
        }
    }

    private void reloadSoon() {
        services.time().after(RETRY_MILLIS, () -> loop.execute(() -> await(load(), this::loaded, this::reloadFailed)));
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
                publish(restored.map(found -> found.takeOverFrom(failed, now()))
                        .orElseGet(() -> failed.dismiss(now())));
            }
            room = restored.orElse(null);
            unloadedUntil = null;
            state = State.READY;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            failWaitingJobs(loader.refusalFor(e));
        }
    }

    /** Runs when no job is left. It closes a finished room, or else starts any missing bots and sets the timer. */
    private void onIdle() {
        if (room == null || room.canClose(now())) {
            if (room != null) {
                publish(room.close(now()));
            }
            close();
            return;
        }
        permit.measure(room);
        boolean empty = room.unloadAt() != Long.MAX_VALUE;
        if (now() >= room.unloadAt() || (empty && heavyMoves.isEmpty() && permit.shouldUnloadAtOnce())) {
            unloadUntil(room.deadline());
            return;
        }
        for (SeatedPlayer bot : room.missingBots()) {
            Caller caller = new Caller(services.bots().create(bot, room.rules(), rooms), bot.player(), null, 0);
            jobs.add(new RoomJob(new RoomCommand.Join(caller, new JoiningPlayer(bot.player(), Map.of()))));
        }
        setAlarm(Math.min(room.deadline(), room.unloadAt()));
        if (!jobs.isEmpty()) {
            work();
        }
    }

    /** Drops the room from memory and keeps only its timer. The timer, or any other job, loads the room again. */
    private void unloadUntil(long until) {
        unloadedUntil = until;
        room = null;
        permit.releaseMemory();
        state = State.UNLOADED;
        cancelAlarm();
        setAlarm(until);
    }

    /** Most moves put the deadline off. The timer is then left as it is, fires early, and is set again. */
    private void setAlarm(long deadline) {
        if (deadline >= alarmAt) {
            return;
        }
        cancelAlarm();
        alarmAt = deadline;
        alarm = services.time().after(deadline - now(), () -> loop.execute(this::wake));
    }

    private void wake() {
        cancelAlarm();
        if (state != State.CLOSED) {
            jobs.add(new RoomJob(new RoomCommand.Wake()));
            work();
        }
    }

    private void cancelAlarm() {
        if (alarm != null) {
            alarm.cancel();
        }
        alarm = null;
        alarmAt = Long.MAX_VALUE;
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
            applyPeerChanges(room.dismiss(now()));
        }
        cancelAlarm();
        room = null;
        permit.close();
        jobs.addAll(heavyMoves.withdraw());
        state = State.CLOSED;
        registry.forget(code);
    }

    private <T> void await(CompletableFuture<T> storing, Consumer<T> succeeded, Consumer<Throwable> failed) {
        storing.whenComplete((result, failure) -> loop.execute(() -> {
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
