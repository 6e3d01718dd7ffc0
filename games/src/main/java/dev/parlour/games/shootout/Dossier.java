package dev.parlour.games.shootout;

import dev.parlour.games.shootout.Theory.Cue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Forecasts an opponent's next choice by a Bayesian mixture of theories, each weighted by how well it has done. */
final class Dossier {
    private static final int REMEMBERED = 64;

    /** The weight that is spread evenly after each sighting, so that a theory recovers when the habit changes. */
    private static final double SHARED = 0.01;

    /** The ways in which a player may think of two duties as the same question. */
    private static final List<Function<Duty, ?>> GROUPINGS = List.of(
            duty -> true,
            duty -> duty == Duty.CALL,
            duty -> duty.attacking(),
            duty -> duty == Duty.CALL ? duty : duty.attacking(),
            Duty::choices,
            duty -> duty);

    private final Deque<Sighting> newestFirst = new ArrayDeque<>();
    private final List<Theory> theories = new ArrayList<>();
    private final Map<Duty, Integer> inSeries = new EnumMap<>(Duty.class);
    private final Map<Duty, Integer> inLastMatch = new EnumMap<>(Duty.class);
    private final double[] weights;
    private int lastMatch;

    Dossier() {
        List<Cue> cues = new ArrayList<>(List.of((match, duty) -> 0, (match, duty) -> match % 2));
        for (Function<Duty, ?> grouping : GROUPINGS) {
            cues.add((match, duty) -> parity(inSeries, grouping, duty));
            cues.add((match, duty) -> match == lastMatch ? parity(inLastMatch, grouping, duty) : 0);
            cues.add(latest(grouping, Sighting::pick));
            cues.add(latest(grouping, Sighting::against));
        }
        for (Cue cue : cues) {
            theories.add(new Theory(cue, duty -> true));
            theories.add(new Theory(cue, Duty::attacking));
            theories.add(new Theory(cue, Duty::choices));
            theories.add(new Theory(cue, duty -> duty));
        }
        weights = theories.stream().mapToDouble(theory -> 1.0 / theories.size()).toArray();
    }

    /** Gives the chance that the opponent takes the second of a duty's choices. */
    double chanceOfSecond(int match, Duty duty) {
        double chance = 0;
        for (int index = 0; index < weights.length; index++) {
            chance += weights[index] * theories.get(index).chanceOf(1, match, duty);
        }
        return chance;
    }

    void add(Sighting seen) {
        double total = 0;
        for (int index = 0; index < weights.length; index++) {
            Theory theory = theories.get(index);
            weights[index] *= theory.chanceOf(seen.pick(), seen.match(), seen.duty());
            total += weights[index];
            theory.learn(seen);
        }
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (1 - SHARED) * weights[index] / total + SHARED / weights.length;
        }
        remember(seen);
    }

    private void remember(Sighting seen) {
        if (seen.match() != lastMatch) {
            lastMatch = seen.match();
            inLastMatch.clear();
        }
        inLastMatch.merge(seen.duty(), 1, Integer::sum);
        inSeries.merge(seen.duty(), 1, Integer::sum);
        newestFirst.addFirst(seen);
        if (newestFirst.size() > REMEMBERED) {
            newestFirst.removeLast();
        }
    }

    /** Says whether the opponent has faced the same question an odd number of times, the cue of one who alternates. */
    private static int parity(Map<Duty, Integer> counts, Function<Duty, ?> grouping, Duty duty) {
        int times = 0;
        for (Map.Entry<Duty, Integer> count : counts.entrySet()) {
            if (grouping.apply(count.getKey()).equals(grouping.apply(duty))) {
                times += count.getValue();
            }
        }
        return times % 2;
    }

    /** Takes the cue from the last time that the opponent faced the same question. */
    private Cue latest(Function<Duty, ?> grouping, ToIntFunction<Sighting> what) {
        return (match, duty) -> {
            Object question = grouping.apply(duty);
            for (Sighting seen : newestFirst) {
                if (question.equals(grouping.apply(seen.duty()))) {
                    return what.applyAsInt(seen);
                }
            }
            return Cue.NONE;
        };
    }
}
