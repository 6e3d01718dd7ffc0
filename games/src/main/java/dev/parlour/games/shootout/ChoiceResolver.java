package dev.parlour.games.shootout;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import dev.parlour.games.shootout.ShootoutEvent.ExtraTime;
import dev.parlour.games.shootout.ShootoutEvent.FullTime;
import dev.parlour.games.shootout.ShootoutEvent.Outcome;
import dev.parlour.games.shootout.ShootoutEvent.PhaseChange;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutEvent.Toss;
import dev.parlour.games.shootout.ShootoutState.Pending;
import java.util.List;

/** Applies a legal choice: it resolves the toss or the round, and gives the next state and the events. */
final class ChoiceResolver {
    private ChoiceResolver() {}

    static Step<ShootoutState> decide(ShootoutState state, int seat, Choice choice, Dice dice) {
        if (state.toss() == null) {
            Choice coin = dice.pick(Decision.CALL.choices());
            int winner = coin == choice ? 0 : 1;
            Toss toss = new Toss(choice, coin, winner, new Commentator(state, winner, dice).toss(choice, coin));
            return Step.to(state.with(toss), toss, whatFollows(state.with(toss), dice));
        }
        Pending first = state.pending();
        if (first == null) {
            return Step.to(state.with(new Pending(seat, choice)));
        }
        Play play = seat == state.attacker()
                ? play(state, choice, first.choice(), dice)
                : play(state, first.choice(), choice, dice);
        return Step.to(state.with(play), play, whatFollows(state.with(play), dice));
    }

    private static Play play(ShootoutState state, Choice attack, Choice defence, Dice dice) {
        int attacker = state.attacker();
        Outcome outcome = outcome(attack, defence);
        List<Integer> score = switch (outcome) {
            case GOAL -> state.scoreAfterGoalBy(attacker);
            case SAVED -> state.scoreAfterGoalBy(1 - attacker);
            case TACKLED, BLOCKED -> state.score();
        };
        Position shooter = switch (attack) {
            case PASS -> outcome == Outcome.GOAL ? Position.STRIKER : Position.MIDFIELDER;
            case SHOOT, SHOOT_FROM_RANGE -> Position.MIDFIELDER;
            default -> Position.STRIKER;
        };
        Position stopper = switch (defence) {
            case SLIDE_TACKLE -> Position.FULL_BACK;
            case BLOCK_TACKLE -> Position.DEFENDER;
            default -> Position.GOALKEEPER;
        };
        return new Play(
                state.round(),
                attacker,
                attack,
                defence,
                outcome,
                state.team(attacker).at(shooter).name(),
                state.team(1 - attacker).at(stopper).name(),
                score,
                new Commentator(state, attacker, dice).play(attack, outcome, shooter, stopper));
    }

    private static Outcome outcome(Choice attack, Choice defence) {
        if (attack.index() != defence.index()) {
            return Outcome.GOAL;
        }
        return switch (defence) {
            case SLIDE_TACKLE -> Outcome.TACKLED;
            case BLOCK_TACKLE -> Outcome.BLOCKED;
            default -> Outcome.SAVED;
        };
    }

    private static Record whatFollows(ShootoutState state, Dice dice) {
        if (state.phase() == ShootoutView.Phase.OVER) {
            int winner = state.leader();
            return new FullTime(winner, state.score(), new Commentator(state, winner, dice).fullTime());
        }
        int attacker = state.attacker();
        String buildUp = new Commentator(state, attacker, dice).buildUp();
        return state.phase() == ShootoutView.Phase.EXTRA_TIME
                ? new ExtraTime(attacker, buildUp)
                : new PhaseChange(state.round(), attacker, buildUp);
    }
}
