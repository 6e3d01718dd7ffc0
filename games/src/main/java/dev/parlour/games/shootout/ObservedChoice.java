package dev.parlour.games.shootout;

import dev.parlour.games.shootout.ShootoutEvent.Play;
import java.util.ArrayList;
import java.util.List;

/**
 * One choice that the opponent has been seen to make.
 *
 * @param match counts the matches of the series
 * @param pick the index of the opponent's choice
 * @param against the index of what it met: the bot's choice, or the coin
 */
record ObservedChoice(int match, Decision decision, int pick, int against) {
    /** Lists the choices of a seat that a view shows, oldest first. */
    static List<ObservedChoice> of(int match, ShootoutView view, int opponent) {
        List<ObservedChoice> seen = new ArrayList<>();
        ShootoutEvent.Toss toss = view.toss();
        if (opponent == 0 && toss != null) {
            seen.add(new ObservedChoice(
                    match, Decision.CALL, toss.call().index(), toss.coin().index()));
        }
        for (Play play : view.history()) {
            boolean attacked = play.attacker() == opponent;
            Choice pick = attacked ? play.attack() : play.defence();
            Choice against = attacked ? play.defence() : play.attack();
            seen.add(new ObservedChoice(match, Decision.in(play.round(), attacked), pick.index(), against.index()));
        }
        return seen;
    }
}
