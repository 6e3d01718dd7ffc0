package dev.parlour.server.tournament;

import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What follows in a tournament with nobody asking: pairings, forfeits after a withdrawal, the next games and the end. */
public final class TournamentProgress {

    private TournamentProgress() {}

    /**
     * Gives all the entries that are due. Pairing a large Swiss takes a while, so this is not for an event loop.
     *
     * @param now milliseconds since 1970
     */
    public static List<TournamentEntry> due(TournamentState state, long now) {
        List<TournamentEntry> due = new ArrayList<>();
        TournamentState reached = state;
        for (List<TournamentEntry> step = step(reached, now); !step.isEmpty(); step = step(reached, now)) {
            due.addAll(step);
            reached = reached.after(step);
        }
        return due;
    }

    private static List<TournamentEntry> step(TournamentState state, long now) {
        if (state.status() != Status.PLAYING) {
            boolean lapsed = state.status() == Status.OPEN
                    && now - state.created().date() >= TournamentLimits.OPEN_FOR.toMillis();
            return lapsed ? List.of(new TournamentEntry.Ended(true)) : List.of();
        }
        if (state.games().stream().allMatch(game -> game.outcome() != null)) {
            Optional<TournamentEntry.Paired> next = nextPairings(state);
            return List.of(next.isPresent() ? next.get() : new TournamentEntry.Ended(false));
        }
        List<TournamentEntry> forfeits = forfeits(state);
        return forfeits.isEmpty() ? calls(state, now) : forfeits;
    }

    private static Optional<TournamentEntry.Paired> nextPairings(TournamentState state) {
        int roundsLeft = Objects.requireNonNull(state.rounds()) - state.round();
        if (roundsLeft == 0) {
            return Optional.empty();
        }
        return state.created().format() == Format.SWISS
                ? new SwissRound(SwissPlayer.ranked(state), state.round() + 1).pair(roundsLeft)
                : Optional.of(RoundRobinSchedule.of(state.seeding()));
    }

    private static List<TournamentEntry> forfeits(TournamentState state) {
        List<TournamentEntry> forfeits = new ArrayList<>();
        for (ScheduledGame game : state.games()) {
            boolean firstLeft = state.entrant(game.entrants().get(0)).withdrawn();
            boolean secondLeft = state.entrant(game.entrants().get(1)).withdrawn();
            if (game.isWaiting() && (firstLeft || secondLeft)) {
                Integer winner = firstLeft && secondLeft ? null : Integer.valueOf(firstLeft ? 1 : 0);
                forfeits.add(new TournamentEntry.Decided(game.number(), Outcomes.withdrawn(winner)));
            }
        }
        return forfeits;
    }

    /** Calls every game whose players are free, the earliest first. Nobody waits for a round to end. */
    private static List<TournamentEntry> calls(TournamentState state, long now) {
        Set<Integer> busy = new HashSet<>();
        state.games().stream().filter(ScheduledGame::isCurrent).forEach(game -> busy.addAll(game.entrants()));
        List<Integer> called = new ArrayList<>();
        for (ScheduledGame game : state.games()) {
            if (game.isWaiting() && Collections.disjoint(busy, game.entrants())) {
                busy.addAll(game.entrants());
                called.add(game.number());
            }
        }
        return called.isEmpty() ? List.of() : List.of(new TournamentEntry.Called(now, called));
    }
}
