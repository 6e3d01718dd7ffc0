package dev.parlour.games.shootout;

import dev.parlour.games.shootout.HabitHypothesis.Cue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Predicts an opponent's next choice with a Bayesian mixture of hypotheses, weighted by their past accuracy. */
final class OpponentModel {
    private static final int MAX_HISTORY = 64;

    /** The weight that is spread evenly after each observation, so that a hypothesis recovers if the habit changes. */
    private static final double FIXED_SHARE = 0.01;

    /** The ways in which a player may treat different decisions as the same question. */
    private static final List<Function<Decision, ?>> GROUPINGS = List.of(
            decision -> true,
            decision -> decision == Decision.CALL,
            decision -> decision.attacking(),
            decision -> decision == Decision.CALL ? decision : decision.attacking(),
            Decision::choices,
            decision -> decision);

    private final Deque<ObservedChoice> newestFirst = new ArrayDeque<>();
    private final List<HabitHypothesis> hypotheses = new ArrayList<>();
    private final Map<Decision, Integer> inSeries = new EnumMap<>(Decision.class);
    private final Map<Decision, Integer> inLastMatch = new EnumMap<>(Decision.class);
    private final double[] weights;
    private int lastMatch;

    OpponentModel() {
        List<Cue> cues = new ArrayList<>(List.of((match, decision) -> 0, (match, decision) -> match % 2));
        for (Function<Decision, ?> grouping : GROUPINGS) {
            cues.add((match, decision) -> parity(inSeries, grouping, decision));
            cues.add((match, decision) -> match == lastMatch ? parity(inLastMatch, grouping, decision) : 0);
            cues.add(latest(grouping, ObservedChoice::pick));
            cues.add(latest(grouping, ObservedChoice::against));
        }
        for (Cue cue : cues) {
            hypotheses.add(new HabitHypothesis(cue, decision -> true));
            hypotheses.add(new HabitHypothesis(cue, Decision::attacking));
            hypotheses.add(new HabitHypothesis(cue, Decision::choices));
            hypotheses.add(new HabitHypothesis(cue, decision -> decision));
        }
        weights = hypotheses.stream()
                .mapToDouble(hypothesis -> 1.0 / hypotheses.size())
                .toArray();
    }

    /** Gives the probability that the opponent takes the second choice of a decision. */
    double chanceOfSecond(int match, Decision decision) {
        double chance = 0;
        for (int index = 0; index < weights.length; index++) {
            chance += weights[index] * hypotheses.get(index).chanceOf(1, match, decision);
        }
        return chance;
    }

    void add(ObservedChoice seen) {
        double total = 0;
        for (int index = 0; index < weights.length; index++) {
            HabitHypothesis hypothesis = hypotheses.get(index);
            weights[index] *= hypothesis.chanceOf(seen.pick(), seen.match(), seen.decision());
            total += weights[index];
            hypothesis.learn(seen);
        }
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (1 - FIXED_SHARE) * weights[index] / total + FIXED_SHARE / weights.length;
        }
        remember(seen);
    }

    private void remember(ObservedChoice seen) {
        if (seen.match() != lastMatch) {
            lastMatch = seen.match();
            inLastMatch.clear();
        }
        inLastMatch.merge(seen.decision(), 1, Integer::sum);
        inSeries.merge(seen.decision(), 1, Integer::sum);
        newestFirst.addFirst(seen);
        if (newestFirst.size() > MAX_HISTORY) {
            newestFirst.removeLast();
        }
    }

    /** Says whether the opponent has faced the same question an odd number of times, the cue of one who alternates. */
    private static int parity(Map<Decision, Integer> counts, Function<Decision, ?> grouping, Decision decision) {
        int times = 0;
        for (Map.Entry<Decision, Integer> count : counts.entrySet()) {
            if (grouping.apply(count.getKey()).equals(grouping.apply(decision))) {
                times += count.getValue();
            }
        }
        return times % 2;
    }

    /** Takes the cue from the last time that the opponent faced the same question. */
    private Cue latest(Function<Decision, ?> grouping, ToIntFunction<ObservedChoice> what) {
        return (match, decision) -> {
            Object question = grouping.apply(decision);
            for (ObservedChoice seen : newestFirst) {
                if (question.equals(grouping.apply(seen.decision()))) {
                    return what.applyAsInt(seen);
                }
            }
            return Cue.NONE;
        };
    }
}
