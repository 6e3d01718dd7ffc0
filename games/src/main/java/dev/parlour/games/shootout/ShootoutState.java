package dev.parlour.games.shootout;

import static dev.parlour.games.shootout.ShootoutView.EXTRA_ROUND;
import static dev.parlour.games.shootout.ShootoutView.ROUNDS;

import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutEvent.Toss;
import dev.parlour.games.shootout.ShootoutView.Phase;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of a match. Only the pending choice is secret. */
record ShootoutState(
        List<Team> teams,
        @Nullable Toss toss,
        List<Play> plays,
        @Nullable Pending pending) {
    /** The choice of the side that was first to make one in this round. */
    record Pending(int seat, Choice choice) {}

    ShootoutState with(int seat, Team team) {
        return new ShootoutState(seat == 0 ? List.of(team, team(1)) : List.of(team(0), team), toss, plays, pending);
    }

    ShootoutState with(Toss tossed) {
        return new ShootoutState(teams, tossed, plays, pending);
    }

    ShootoutState with(Pending first) {
        return new ShootoutState(teams, toss, plays, first);
    }

    ShootoutState with(Play play) {
        return new ShootoutState(
                teams, toss, Stream.concat(plays.stream(), Stream.of(play)).toList(), null);
    }

    Team team(int seat) {
        return teams.get(seat);
    }

    Phase phase() {
        if (toss == null) {
            return teams.stream().allMatch(Team::fielded) ? Phase.TOSS : Phase.TEAMS;
        }
        if (plays.size() < ROUNDS) {
            return Phase.PLAY;
        }
        return lead(0) == 0 ? Phase.EXTRA_TIME : Phase.OVER;
    }

    int round() {
        return toss == null ? 0 : plays.size() + 1;
    }

    int attacker() {
        int tossWinner = Objects.requireNonNull(toss).winner();
        if (round() == EXTRA_ROUND && isClub(0) != isClub(1)) {
            return isClub(0) ? 1 : 0;
        }
        return round() % 2 == 1 ? tossWinner : 1 - tossWinner;
    }

    Decision decision(int seat) {
        return Decision.in(round(), toss != null && seat == attacker());
    }

    boolean hasChosen(int seat) {
        return pending != null && pending.seat() == seat;
    }

    boolean waitsFor(int seat) {
        return switch (phase()) {
            case TEAMS -> !team(seat).fielded();
            case TOSS -> seat == 0;
            case PLAY, EXTRA_TIME -> !hasChosen(seat);
            case OVER -> false;
        };
    }

    List<Integer> score() {
        return plays.isEmpty() ? List.of(0, 0) : plays.get(plays.size() - 1).score();
    }

    List<Integer> scoreAfterGoalBy(int seat) {
        return List.of(score().get(0) + 1 - seat, score().get(1) + seat);
    }

    /** Gives the goals by which a seat leads, which are negative if it trails. */
    int lead(int seat) {
        return score().get(seat) - score().get(1 - seat);
    }

    int leader() {
        return lead(0) > 0 ? 0 : 1;
    }

    boolean wentToExtraTime() {
        return plays.size() == EXTRA_ROUND;
    }

    private boolean isClub(int seat) {
        return team(seat).club() != null;
    }
}
