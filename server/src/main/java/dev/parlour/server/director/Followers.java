package dev.parlour.server.director;

import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Caller;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.tournament.TournamentView;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The connections of this node that follow one tournament. They are sent its newest standings at most once a second. Its
 * runner calls one method at a time.
 */
final class Followers {
    private static final long INTERVAL_MILLIS = 1_000;

    /** Each entrant's copy is encoded anew, so the copies of a large tournament are spaced out to this rate. */
    private static final long ROWS_PER_MILLI = 20;

    private final class Follower implements Subscription {
        final Caller caller;
        final boolean brief;
        int version;
        Tournament.Status status = Tournament.Status.OPEN;

        @Nullable
        String room;

        Follower(Caller caller, boolean brief) {
            this.caller = caller;
            this.brief = brief;
        }

        boolean mustActOn(Standings standings) {
            return standings.tournament().status() != status || !Objects.equals(standings.room(), room);
        }

        void send(Standings standings, OutgoingMessage message) {
            version = standings.tournament().version();
            status = standings.tournament().status();
            room = standings.room();
            caller.peer().send(message);
        }

        @Override
        public void cancel() {
            all.remove(this);
        }
    }

    private final Set<Follower> all = ConcurrentHashMap.newKeySet();
    private final TimeSource time;
    private final Runnable wake;
    private TimeSource.Alarm alarm = () -> {};
    private long pushedAt;
    private long copiedAt;
    private long copyMillis;

    /** Makes an empty set. It runs {@code wake} when {@link #push} should be called again. */
    Followers(TimeSource time, Runnable wake) {
        this.time = time;
        this.wake = wake;
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** Adds a follower, and answers their request. */
    Subscription add(Caller caller, boolean brief, TournamentView view) {
        Follower follower = new Follower(caller, brief);
        Standings standings = view.standings(caller.player().id(), brief);
        follower.send(standings, OutgoingMessage.of(standings, caller.re()));
        all.add(follower);
        return follower;
    }

    /** Answers any other request: briefly, if that is how its sender follows. */
    void answer(Caller caller, TournamentView view) {
        boolean brief = all.stream()
                .anyMatch(follower -> follower.brief && follower.caller.peer().equals(caller.peer()));
        caller.peer().send(OutgoingMessage.of(view.standings(caller.player().id(), brief), caller.re()));
    }

    /** Sends this version to those who lack it, or sets the alarm if that would be too soon. */
    void push(int version, Supplier<TournamentView> view) {
        alarm.cancel();
        long now = time.date();
        if (anyLacks(version) && Math.abs(now - pushedAt) >= INTERVAL_MILLIS) {
            pushedAt = now;
            send(version, view.get(), now);
        }
        if (anyLacks(version)) {
            alarm = time.after(INTERVAL_MILLIS - Math.abs(now - pushedAt), wake);
        }
    }

    private boolean anyLacks(int version) {
        return all.stream().anyMatch(follower -> follower.version != version);
    }

    private void send(int version, TournamentView view, long now) {
        Tournament whole = view.tournament();
        OutgoingMessage toWatchers = OutgoingMessage.of(new Standings(whole, false, null, null), null);
        boolean copiesAreDue = Math.abs(now - copiedAt) >= copyMillis;
        long copies = 0;
        for (Follower follower : all) {
            if (follower.version == version) {
                continue;
            }
            Standings standings = view.standings(follower.caller.player().id(), follower.brief);
            if (follower.brief || standings.creator()) {
                follower.send(standings, OutgoingMessage.of(standings, null));
            } else if (standings.entrant() == null) {
                follower.send(standings, toWatchers);
            } else if (copiesAreDue || follower.mustActOn(standings)) {
                follower.send(standings, OutgoingMessage.of(standings, null));
                copies++;
            }
        }
        if (copiesAreDue) {
            copiedAt = now;
            copyMillis = copies * (whole.standings().size() + whole.games().size()) / ROWS_PER_MILLI;
        }
    }
}
