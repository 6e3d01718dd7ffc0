package dev.parlour.games.shootout;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The hypothesis that an opponent follows a cue, or goes against it. Each group of decisions is counted separately. */
final class HabitHypothesis {
    /** The pseudo-count of each choice. It is small, so that a single observation already says much. */
    private static final double PRIOR = 0.2;

    private static final double DECAY = 0.95;

    /** Something known before a choice, as the index of the choice that it suggests. */
    @FunctionalInterface
    interface Cue {
        int NONE = -1;

        int before(int match, Decision decision);
    }

    private record Context(Object group, boolean cued) {}

    private record Tally(double followed, double total) {}

    private static final Tally UNSEEN = new Tally(0, 0);

    private final Cue cue;
    private final Function<Decision, ?> grouping;
    private final Map<Context, Tally> tallies = new HashMap<>();

    HabitHypothesis(Cue cue, Function<Decision, ?> grouping) {
        this.cue = cue;
        this.grouping = grouping;
    }

    double chanceOf(int pick, int match, Decision decision) {
        int suggested = cue.before(match, decision);
        Tally tally = tallies.getOrDefault(context(decision, suggested), UNSEEN);
        double following = (tally.followed() + PRIOR) / (tally.total() + 2 * PRIOR);
        return follows(pick, suggested) ? following : 1 - following;
    }

    void learn(ObservedChoice seen) {
        int suggested = cue.before(seen.match(), seen.decision());
        tallies.merge(
                context(seen.decision(), suggested),
                new Tally(follows(seen.pick(), suggested) ? 1 : 0, 1),
                (old, now) -> new Tally(DECAY * old.followed() + now.followed(), DECAY * old.total() + now.total()));
    }

    private Context context(Decision decision, int suggested) {
        return new Context(grouping.apply(decision), suggested != Cue.NONE);
    }

    /** With no cue, the tally counts how often the opponent makes the first of the two choices. */
    private static boolean follows(int pick, int suggested) {
        return pick == (suggested == Cue.NONE ? 0 : suggested);
    }
}
