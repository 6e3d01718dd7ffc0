package dev.parlour.games.shootout;

import dev.parlour.game.Dice;
import dev.parlour.games.shootout.ShootoutEvent.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells one moment of a match from one side's point of view, by filling in lines from the {@link Phrasebook}. */
final class Commentator {
    private static final Pattern BLANK = Pattern.compile("\\{([a-z_ ]+)}");

    private final Fixture fixture;
    private final int side;
    private final Dice dice;
    private final Map<String, String> words = new HashMap<>();

    Commentator(Fixture fixture, int side, Dice dice) {
        this.fixture = fixture;
        this.side = side;
        this.dice = dice;
        introduce("", fixture.team(side));
        introduce("their ", fixture.team(1 - side));
    }

    String fielded() {
        return say(Phrasebook.FIELDED);
    }

    String toss(Choice call, Choice coin) {
        words.put("call", call.word());
        words.put("coin", coin.word());
        return say(call == coin ? Phrasebook.CALLED_RIGHT : Phrasebook.CALLED_WRONG);
    }

    String buildUp() {
        return say(Phrasebook.buildUp(fixture.round()));
    }

    /** Tells a play that the fixture does not hold yet. */
    String play(Choice attack, Outcome outcome, Position shooter, Position stopper) {
        words.put("shooter", nameOf(fixture.team(side).at(shooter), fixture.team(side)));
        words.put("stopper", nameOf(fixture.team(1 - side).at(stopper), fixture.team(1 - side)));
        words.put("corner", attack.word());
        String action = say(outcome == Outcome.GOAL ? Phrasebook.goal(attack) : Phrasebook.stop(attack));
        if (outcome != Outcome.GOAL || fixture.round() == ShootoutView.EXTRA_ROUND) {
            return action;
        }
        words.put("score", scoreline(fixture.scoreAfterGoalBy(side)));
        return action + " " + say(Phrasebook.standing(fixture.lead(side) + 1));
    }

    String fullTime() {
        words.put("score", scoreline(fixture.score()));
        return say(fixture.wentToExtraTime() ? Phrasebook.WON_IN_EXTRA_TIME : Phrasebook.WON);
    }

    private void introduce(String whose, Team team) {
        words.put(whose + "team", team.name());
        words.put(whose + "captain", team.captain());
        for (Footballer player : team.players()) {
            words.put(whose + player.position().name().toLowerCase(Locale.ROOT), nameOf(player, team));
        }
    }

    /** Both sides may have picked the same legend, and once they are playing the listener must know whose is meant. */
    private String nameOf(Footballer player, Team team) {
        boolean twice = fixture.teams().stream().allMatch(each -> each.players().contains(player));
        return twice && fixture.toss() != null ? player.name() + " (" + team.name() + ")" : player.name();
    }

    private String scoreline(List<Integer> score) {
        return score.get(side) + "-" + score.get(1 - side);
    }

    /** Fills the blanks in one pass, so that a name which looks like a blank stays a name. */
    private String say(String lines) {
        return BLANK.matcher(dice.pick(lines.lines().toList()))
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(words.get(blank.group(1)))));
    }
}
