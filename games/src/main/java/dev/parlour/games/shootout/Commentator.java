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

/** Writes the commentary on one moment of a match, for one side, by filling in the {@link CommentaryLines}. */
final class Commentator {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z_ ]+)}");

    private final ShootoutState state;
    private final int side;
    private final Dice dice;
    private final Map<String, String> words = new HashMap<>();

    Commentator(ShootoutState state, int side, Dice dice) {
        this.state = state;
        this.side = side;
        this.dice = dice;
        addNames("", state.team(side));
        addNames("their ", state.team(1 - side));
    }

    String fielded() {
        return say(CommentaryLines.FIELDED);
    }

    String toss(Choice call, Choice coin) {
        words.put("call", call.word());
        words.put("coin", coin.word());
        return say(call == coin ? CommentaryLines.CALLED_RIGHT : CommentaryLines.CALLED_WRONG);
    }

    String buildUp() {
        return say(CommentaryLines.buildUp(state.round()));
    }

    /** Describes a play that has not yet been added to the state. */
    String play(Choice attack, Outcome outcome, Position shooter, Position stopper) {
        words.put("shooter", nameOf(state.team(side).at(shooter), state.team(side)));
        words.put("stopper", nameOf(state.team(1 - side).at(stopper), state.team(1 - side)));
        words.put("corner", attack.word());
        String action = say(outcome == Outcome.GOAL ? CommentaryLines.goal(attack) : CommentaryLines.stop(attack));
        if (outcome != Outcome.GOAL || state.round() == ShootoutView.EXTRA_ROUND) {
            return action;
        }
        words.put("score", scoreline(state.scoreAfterGoalBy(side)));
        return action + " " + say(CommentaryLines.standing(state.lead(side) + 1));
    }

    String fullTime() {
        words.put("score", scoreline(state.score()));
        return say(state.wentToExtraTime() ? CommentaryLines.WON_IN_EXTRA_TIME : CommentaryLines.WON);
    }

    private void addNames(String whose, Team team) {
        words.put(whose + "team", team.name());
        words.put(whose + "captain", team.captain());
        for (Footballer player : team.players()) {
            words.put(whose + player.position().name().toLowerCase(Locale.ROOT), nameOf(player, team));
        }
    }

    /** Adds the team to a name if both sides picked that legend and the match has begun. */
    private String nameOf(Footballer player, Team team) {
        boolean twice = state.teams().stream().allMatch(each -> each.players().contains(player));
        return twice && state.toss() != null ? player.name() + " (" + team.name() + ")" : player.name();
    }

    private String scoreline(List<Integer> score) {
        return score.get(side) + "-" + score.get(1 - side);
    }

    /** Picks a line and fills its placeholders in one pass, so that a name which looks like one is left alone. */
    private String say(String lines) {
        return PLACEHOLDER
                .matcher(dice.pick(lines.lines().toList()))
                .replaceAll(placeholder ->
                        Matcher.quoteReplacement(Objects.requireNonNull(words.get(placeholder.group(1)))));
    }
}
