package dev.parlour.games.shootout;

import java.util.List;

/** What happens in a match, for all to see. The first of two secret choices gives no event. */
public sealed interface ShootoutEvent {
    /** Tells the event in a sentence or two. */
    String commentary();

    /** A player has named and picked a team. */
    record Fielded(int seat, String commentary) implements ShootoutEvent {}

    /** Seat 0 has called and the coin has landed. The winner attacks first. */
    record Toss(Choice call, Choice coin, int winner, String commentary) implements ShootoutEvent {}

    /** One of the five phases begins. */
    record PhaseChange(int round, int attacker, String commentary) implements ShootoutEvent {}

    /**
     * Both sides have chosen.
     *
     * @param shooter the attacking side's footballer who had the ball last
     * @param stopper the defending side's footballer who tried to stop him
     * @param score by seat, after the play
     */
    record Play(
            int round,
            int attacker,
            Choice attack,
            Choice defence,
            Outcome outcome,
            String shooter,
            String stopper,
            List<Integer> score,
            String commentary)
            implements ShootoutEvent {}

    /** The sides are level after five phases. */
    record ExtraTime(int attacker, String commentary) implements ShootoutEvent {}

    /** The match is over, after five phases or after extra time. */
    record FullTime(int winner, List<Integer> score, String commentary) implements ShootoutEvent {}

    /** How a play ended. A save happens only in extra time, and its counter-attack scores for the keeper's side. */
    enum Outcome {
        GOAL,
        TACKLED,
        BLOCKED,
        SAVED
    }
}
