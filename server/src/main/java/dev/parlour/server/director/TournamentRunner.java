package dev.parlour.server.director;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.tournament.TournamentEntry;
import dev.parlour.server.tournament.TournamentProgress;
import dev.parlour.server.tournament.TournamentState;
import dev.parlour.server.tournament.TournamentView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one tournament on this node, a pass at a time. A pass catches up with the store, and commits together the results
 * of finished games, all waiting commands and whatever follows from them. Only then does it answer and open rooms.
 * Back-pressure on the connections bounds the waiting commands.
 */
final class TournamentRunner {
    private static final Logger LOG = LoggerFactory.getLogger(TournamentRunner.class);

    /** Such a pass finds the games that have ended unannounced, as when their node died just then. */
    private static final long CHECK_MILLIS = 5_000;

    private static final long FAULT_RETRY_MILLIS = 60_000;
    private static final long KEEP_MILLIS = 5_000;

    private record Job<T>(
            TournamentCommand command, BiFunction<TournamentView, Followers, T> answer, CompletableFuture<T> done) {
        void succeed(TournamentView view, Followers followers) {
            done.complete(answer.apply(view, followers));
        }
    }

    private final String code;
    private final DirectorServices services;
    private final TimeSource time;
    private final TournamentJournal journal;
    private final Followers followers;
    private final TournamentRooms rooms;
    private List<Job<?>> waiting = new ArrayList<>();
    private boolean running;
    private boolean wanted;
    private volatile long lastPass;
    private volatile boolean behind;
    private volatile boolean faulty;

    TournamentRunner(String code, DirectorServices services) {
        this.code = code;
        this.services = services;
        time = services.time();
        journal = new TournamentJournal(code, services.store());
        followers = new Followers(time, this::wake);
        rooms = new TournamentRooms(services, command -> submit(command, (view, following) -> code));
    }

    /** Queues a command. Once it is stored, {@code answer} runs within the pass, and so in order with the pushes. */
    synchronized <T> CompletableFuture<T> submit(
            TournamentCommand command, BiFunction<TournamentView, Followers, T> answer) {
        Job<T> job = new Job<>(command, answer, new CompletableFuture<>());
        waiting.add(job);
        wake();
        return job.done();
    }

    /** Asks for a pass. Any thread may call this. */
    synchronized void wake() {
        wanted = true;
        if (!running) {
            running = true;
            services.pool().execute(this::run);
        }
    }

    /** Asks for a pass if one is due, given what the store says of the tournament, which is null once it is settled. */
    void check(TournamentStore.@Nullable Progress stored) {
        TournamentState state = journal.known();
        long since = Math.abs(time.date() - lastPass);
        boolean stale = stored == null ? isUnsettled() : state == null || stored.entries() != state.version();
        if (faulty ? since >= FAULT_RETRY_MILLIS : stale || behind || (isPlaying() && since >= CHECK_MILLIS)) {
            wake();
        }
    }

    /** Says whether other nodes may yet change what this one knows. */
    boolean isUnsettled() {
        TournamentState state = journal.known();
        return state != null && !TournamentJournal.isSettled(state);
    }

    synchronized boolean isUnused() {
        return !running
                && !isPlaying()
                && followers.isEmpty()
                && !rooms.isOpening()
                && Math.abs(time.date() - lastPass) >= (faulty ? FAULT_RETRY_MILLIS : KEEP_MILLIS);
    }

    private boolean isPlaying() {
        TournamentState state = journal.known();
        return state != null && state.status() != Tournament.Status.OPEN && isUnsettled();
    }

    private synchronized List<Job<?>> takeJobs() {
        List<Job<?>> jobs = waiting;
        waiting = new ArrayList<>();
        wanted = false;
        return jobs;
    }

    private synchronized void runAgainIfWanted() {
        running = false;
        if (wanted) {
            wake();
        }
    }

    private void run() {
        List<Job<?>> jobs = takeJobs();
        lastPass = time.date();
        try {
            pass(jobs);
            faulty = false;
        } catch (RuntimeException e) {
            Refusal refusal = refusalFor(Refusal.unwrap(e));
            behind = refusal.isTransient();
            jobs.forEach(job -> job.done().completeExceptionally(refusal));
        } finally {
            runAgainIfWanted();
        }
    }

    private Refusal refusalFor(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (!faulty) {
            LOG.error("Tournament {} cannot be run, and waits", code, failure);
        }
        faulty = true;
        return new Refusal(ErrorCode.INTERNAL, "The server cannot run this tournament, and has logged why.");
    }

    private void pass(List<Job<?>> jobs) {
        Map<Job<?>, Refusal> refused = new HashMap<>();
        Draft draft;
        do {
            refused.clear();
            draft = draft(jobs, refused);
        } while (!journal.commit(draft));

        for (Job<?> job : jobs) {
            Refusal refusal = refused.get(job);
            if (refusal == null) {
                job.succeed(journal.view(), followers);
            } else {
                job.done().completeExceptionally(refusal);
            }
        }
        behind = !rooms.openAndEnd(draft.state());
        followers.push(draft.state().version(), journal::view);
    }

    private Draft draft(List<Job<?>> jobs, Map<Job<?>, Refusal> refused) {
        TournamentState stored = journal.catchUp();
        if (stored == null) {
            throw Tournaments.noSuchTournament();
        }
        Draft draft = new Draft(stored);
        TournamentCommand progress = state -> TournamentProgress.due(state, time.date());
        if (stored.status() == Tournament.Status.OPEN) {
            draft.add(progress); // One that has lapsed takes no more entries.
        }
        for (Job<?> job : jobs) {
            try {
                draft.add(job.command());
            } catch (Refusal refusal) {
                refused.put(job, refusal);
            }
        }
        // This follows the commands, since a quick game may be over before the one that notes its room.
        rooms.results(draft.state()).forEach(draft::add);
        long began = System.nanoTime();
        int before = draft.entries().size();
        draft.add(progress);
        if (draft.entries().stream().skip(before).anyMatch(TournamentEntry.Paired.class::isInstance)) {
            services.pairingNanos().accept(System.nanoTime() - began);
        }
        return draft;
    }
}
