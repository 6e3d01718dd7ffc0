package dev.parlour.games.shootout;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import dev.parlour.games.shootout.Fixture.Pending;
import dev.parlour.games.shootout.ShootoutEvent.ExtraTime;
import dev.parlour.games.shootout.ShootoutEvent.FullTime;
import dev.parlour.games.shootout.ShootoutEvent.Outcome;
import dev.parlour.games.shootout.ShootoutEvent.PhaseChange;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutEvent.Toss;
import java.util.List;

/** Decides what comes of a legal choice. */
final class Referee {
    private Referee() {}

    static Step<Fixture> decide(Fixture fixture, int seat, Choice choice, Dice dice) {
        if (fixture.toss() == null) {
            Choice coin = dice.pick(Duty.CALL.choices());
            int winner = coin == choice ? 0 : 1;
            Toss toss = new Toss(choice, coin, winner, new Commentator(fixture, winner, dice).toss(choice, coin));
            return Step.to(fixture.with(toss), toss, whatFollows(fixture.with(toss), dice));
        }
        Pending first = fixture.pending();
        if (first == null) {
            return Step.to(fixture.with(new Pending(seat, choice)));
        }
        Play play = seat == fixture.attacker()
                ? play(fixture, choice, first.choice(), dice)
                : play(fixture, first.choice(), choice, dice);
        return Step.to(fixture.with(play), play, whatFollows(fixture.with(play), dice));
    }

    private static Play play(Fixture fixture, Choice attack, Choice defence, Dice dice) {
        int attacker = fixture.attacker();
        Outcome outcome = outcome(attack, defence);
        List<Integer> score = switch (outcome) {
            case GOAL -> fixture.scoreAfterGoalBy(attacker);
            case SAVED -> fixture.scoreAfterGoalBy(1 - attacker);
            case TACKLED, BLOCKED -> fixture.score();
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
                fixture.round(),
                attacker,
                attack,
                defence,
                outcome,
                fixture.team(attacker).at(shooter).name(),
                fixture.team(1 - attacker).at(stopper).name(),
                score,
                new Commentator(fixture, attacker, dice).play(attack, outcome, shooter, stopper));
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

    private static Record whatFollows(Fixture fixture, Dice dice) {
        if (fixture.phase() == ShootoutView.Phase.OVER) {
            int winner = fixture.leader();
            return new FullTime(winner, fixture.score(), new Commentator(fixture, winner, dice).fullTime());
        }
        int attacker = fixture.attacker();
        String buildUp = new Commentator(fixture, attacker, dice).buildUp();
        return fixture.phase() == ShootoutView.Phase.EXTRA_TIME
                ? new ExtraTime(attacker, buildUp)
                : new PhaseChange(fixture.round(), attacker, buildUp);
    }
}
