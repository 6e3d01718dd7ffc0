package dev.parlour.server.host;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Opening;
import dev.parlour.server.room.Reaction;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.Room;
import dev.parlour.server.room.Terms;
import dev.parlour.server.room.Visitor;
import dev.parlour.server.store.DamagedException;
import dev.parlour.server.time.Time;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the room of one code. While a load, a heavy move or a commit is under way, further jobs wait; a connection has one request
 * in flight at a time, which bounds them. All but {@link #enqueue} runs on the host's loop.
 */
final class RoomHost {
    private static final Logger LOG = LoggerFactory.getLogger(RoomHost.class);
    private static final long RETRY_MILLIS = 250;
    private static final long SNOOZE_MILLIS = 60_000;

    private enum State {
        UNLOADED,
        READY,
        BUSY,
        /** A commit failed, so the room in memory may be ahead of the store and must show nothing. */
        DOUBTFUL,
        CLOSED
    }

    private final String code;
    private final Hosting hosting;
    private final Executor loop;
    private final LocalRooms rooms;
    private final Berth berth;
    private final Queue<Job> jobs = new ArrayDeque<>(2);
    private State state = State.UNLOADED;
    private @Nullable Room room;
    private Time.@Nullable Alarm alarm;
    private long alarmAt = Long.MAX_VALUE;
    private @Nullable Long asleepUntil;

    RoomHost(String code, Hosting hosting, Executor loop, LocalRooms rooms, Berth berth) {
        this.berth = berth;
        this.code = code;
        this.hosting = hosting;
        this.loop = loop;
        this.rooms = rooms;
    }

    void enqueue(Job job) {
        loop.execute(() -> {
            jobs.add(job);
            work();
        });
    }

    private void work() {
        while (state == State.READY && !jobs.isEmpty()) {
            run(jobs.remove());
        }
        if (state == State.UNLOADED && !jobs.isEmpty()) {
            state = State.BUSY;
            await(load(), this::loaded, failure -> giveUp(refusalFor(failure)));
        } else if (state == State.READY) {
            rest();
        } else if (state == State.DOUBTFUL) {
            jobs.removeIf(job -> hasAsker(job) && job.done().completeExceptionally(Refusal.unavailable()));
        }
        while (state == State.CLOSED && !jobs.isEmpty()) {
            rooms.route(code, jobs.remove());
        }
    }

    /** Whoever asked can ask again; news, such as a closed connection, comes only once and has to be kept. */
    private static boolean hasAsker(Job job) {
        Command command = job.command();
        return command instanceof Command.Request || command instanceof Command.Join || command instanceof Command.Open;
    }

    private void run(Job job) {
        Job.Founding founding = job.founding();
        if (room == null && founding != null) {
            try {
                room = found(founding);
            } catch (Refusal refusal) {
                job.done().completeExceptionally(refusal);
                return;
            }
        }
        if (room == null) {
            job.done().completeExceptionally(Refusal.noSuchRoom());
        } else if (founding != null && !founding.origin().equals(room.origin())) {
            Job.Founding next = founding.next();
            rooms.route(next.code(), new Job(job.command(), next, job.done()));
        } else if (job.command() instanceof Command.Reload) {
            reload(job.done());
        } else if (room.isHeavy(job.command())) {
            labour(room, job);
        } else {
            react(room.handle(job.command(), now()), job);
        }
    }

    private void reload(CompletableFuture<Void> done) {
        state = State.BUSY;
        await(
                load(),
                restored -> {
                    loaded(restored);
                    done.complete(null);
                },
                failure -> doubt(done));
    }

    private void labour(Room lent, Job job) {
        state = State.BUSY;
        await(
                CompletableFuture.supplyAsync(() -> lent.handle(job.command(), now()), hosting.labour()),
                reaction -> {
                    state = State.READY;
                    react(reaction, job);
                },
                failure -> {
                    GameLog.error(code, job.command()).setCause(failure).log("Room {} could not finish a move", code);
                    doubt(job.done());
                });
    }

    private Room found(Job.Founding founding) {
        Opening wish = founding.opening();
        Entry.Opened opened = new Entry.Opened(
                now(),
                hosting.time().date(),
                founding.origin(),
                wish.terms(),
                wish.listed(),
                wish.rematchOf(),
                hosting.seeds().get());
        return Room.open(code, berth.take(rules(wish.terms())), opened, hosting.patience());
    }

    private void react(Reaction reaction, Job job) {
        CompletableFuture<Void> done = job.done();
        if (reaction.fault() != null) {
            GameLog.error(code, job.command())
                    .setCause(reaction.fault())
                    .log("Room {} is aborted, because its game threw", code);
        }
        Commit commit = reaction.commit();
        if (commit == null) {
            publish(reaction);
            done.complete(null);
            return;
        }
        state = State.BUSY;
        await(
                hosting.journal().append(commit),
                added -> {
                    state = State.READY;
                    GameLog.note(commit, reaction.began());
                    if (reaction.fault() != null || job.command() instanceof Command.Abort) {
                        GameLog.noteBreakage(commit, job.command(), hosting.journal());
                    }
                    publish(reaction);
                    if (!added.isEmpty()) {
                        publish(Objects.requireNonNull(room).settle(added));
                    }
                    done.complete(null);
                },
                failure -> {
                    pass(reaction);
                    doubt(done);
                });
    }

    private void doubt(CompletableFuture<Void> done) {
        state = State.DOUBTFUL;
        done.completeExceptionally(Refusal.unavailable());
        reloadSoon();
    }

    private void publish(Reaction reaction) {
        pass(reaction);
        reaction.deliveries().forEach(delivery -> delivery.to().send(delivery.message()));
        if (reaction.rematch() != null) {
            hosting.rematches().accept(reaction.rematch());
        }
    }

    private void pass(Reaction reaction) {
        for (Reaction.Passage passage : reaction.passages()) {
            if (passage.entered()) {
                passage.peer().entered(code);
            } else {
                passage.peer().left(code);
            }
        }
    }

    private void reloadSoon() {
        hosting.time().after(RETRY_MILLIS, () -> await(load(), this::loaded, this::reloadFailed));
    }

    private void reloadFailed(Throwable failure) {
        if (failure instanceof Refusal refusal && refusal.code() == ErrorCode.UNAVAILABLE) {
            reloadSoon();
        } else {
            giveUp(refusalFor(failure));
        }
    }

    private CompletableFuture<Optional<Room>> load() {
        return hosting.journal().load(code).thenCompose(journal -> {
            if (journal.isEmpty()) {
                return CompletableFuture.completedFuture(Optional.empty());
            }
            Rules rules = berth.take(rules(((Entry.Opened) journal.get(0)).terms()));
            return CompletableFuture.supplyAsync(
                    () -> Optional.of(Room.restore(code, rules, journal, hosting.patience(), now())),
                    rules.ticks() || rules.hasHeavyMoves() ? hosting.labour() : loop);
        });
    }

    private void loaded(Optional<Room> restored) {
        Room failed = room;
        try {
            if (failed != null) {
                publish(restored.map(found -> found.succeed(failed, now())).orElseGet(() -> failed.dismiss(now())));
            }
            room = restored.orElse(null);
            asleepUntil = null;
            state = State.READY;
        } catch (RuntimeException e) {
            giveUp(refusalFor(e));
        }
    }

    /** A room that cannot be loaded either waits, for the store or for its game, or is damaged and set aside. */
    private Refusal refusalFor(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        String cause = failure instanceof DamagedException ? String.valueOf(failure.getMessage()) : failure.toString();
        LOG.atError()
                .addKeyValue("room", code)
                .log("Room {} is damaged, and is set aside in the table \"damaged\": {}", code, cause);
        hosting.journal().setAside(code, cause);
        return new Refusal(ErrorCode.NO_SUCH_ROOM, "This room's record was damaged, so its game cannot go on.");
    }

    private Rules rules(Terms terms) {
        return hosting.catalog()
                .find(terms.game(), terms.version())
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_GAME,
                        "This room waits for version %d of %s, which the server lacks."
                                .formatted(terms.version(), terms.game())));
    }

    /** With no job left: closes a room that is done with, or sees to its bots and its alarm. */
    private void rest() {
        if (room == null || room.isSpent(now())) {
            close();
            return;
        }
        if (now() >= room.bedtime()) {
            sleep(room.deadline());
            return;
        }
        for (Entrant bot : room.missingBots()) {
            Caller caller = new Caller(hosting.bots().hire(bot, room.rules(), rooms), bot.player(), null, 0);
            jobs.add(new Job(new Command.Join(caller, new Visitor(bot.player(), Map.of()))));
        }
        setAlarm(Math.min(room.deadline(), room.bedtime()));
        if (!jobs.isEmpty()) {
            work();
        }
    }

    /** Keeps only an alarm. That, or any other job, loads the room again. */
    private void sleep(long until) {
        asleepUntil = until;
        room = null;
        berth.giveUp();
        state = State.UNLOADED;
        cancelAlarm();
        setAlarm(until);
    }

    /** Most moves put the deadline off. The alarm then stays as it is, rings early, and is set again. */
    private void setAlarm(long deadline) {
        if (deadline >= alarmAt) {
            return;
        }
        cancelAlarm();
        alarmAt = deadline;
        alarm = hosting.time().after(deadline - now(), () -> loop.execute(this::wake));
    }

    private void wake() {
        cancelAlarm();
        if (state != State.CLOSED) {
            jobs.add(new Job(new Command.Wake()));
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

    /** A sleeping room that cannot be loaded just now keeps an alarm, or nothing would ever end it. */
    private void giveUp(Refusal refusal) {
        jobs.forEach(job -> job.done().completeExceptionally(refusal));
        jobs.clear();
        if (asleepUntil != null && refusal.isPassing()) {
            sleep(Math.max(asleepUntil, now() + SNOOZE_MILLIS));
        } else {
            close();
        }
    }

    private void close() {
        if (room != null) {
            pass(room.dismiss(now()));
        }
        cancelAlarm();
        room = null;
        berth.giveUp();
        state = State.CLOSED;
        rooms.forget(code);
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
        return hosting.time().millis();
    }
}
