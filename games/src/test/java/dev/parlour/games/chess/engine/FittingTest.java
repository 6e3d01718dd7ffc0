package dev.parlour.games.chess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Fits the evaluation's weights by gradient descent, and writes them to {@code target/training/weights.txt} in the form
 * that {@link TermWeights} holds. Run it after a change to the terms.
 */
@Tag("slow")
class FittingTest {

    private static final int[] STARTS = IntStream.rangeClosed(0, EvaluationTerm.values().length)
            .map(term -> Arrays.stream(EvaluationTerm.values(), 0, term)
                    .mapToInt(each -> each.size)
                    .sum())
            .toArray();

    private static final int SIZE = STARTS[STARTS.length - 1];
    private static final int[] MATERIAL = {85, 335, 345, 500, 1000};
    private static final int ROUNDS = 8;
    private static final int BATCH = 2_000;

    /** Pulls a weight that few positions speak for towards 0. */
    private static final double MODESTY = 1e-8;

    private record Example(short[] terms, byte[] counts, double middleGame, double chance) {}

    private final double[] weights = new double[2 * SIZE];

    @Test
    void theFittedWeightsBeatMaterialAloneOnPositionsTheyHaveNotSeen() throws Exception {
        List<Example> all = new ArrayList<>(TrainingPositions.read()
                .filter(lesson -> !Evaluation.isSpecial(lesson.board()))
                .map(FittingTest::example)
                .toList());
        List<Example> unseen = all.subList(0, all.size() / 20);
        for (int kind = 0; kind < MATERIAL.length; kind++) {
            Arrays.fill(
                    weights,
                    2 * (STARTS[EvaluationTerm.MATERIAL.ordinal()] + kind),
                    2 * (STARTS[EvaluationTerm.MATERIAL.ordinal()] + kind + 1),
                    MATERIAL[kind]);
        }
        double before = error(unseen);

        fit(new ArrayList<>(all.subList(unseen.size(), all.size())));

        System.out.printf("%d positions; error %.5f, from %.5f%n", all.size(), error(unseen), before);
        Files.writeString(TrainingPositions.FOLDER.resolve("weights.txt"), written());
        assertThat(error(unseen)).isLessThan(before * 0.7);
    }

    private static Example example(TrainingPositions.Lesson lesson) {
        int[] counts = new int[SIZE];

        new TermCounter((term, index, count) -> counts[STARTS[term.ordinal()] + index] += count).of(lesson.board());
        int[] used = IntStream.range(0, SIZE).filter(at -> counts[at] != 0).toArray();
        var example = new Example(
                new short[used.length],
                new byte[used.length],
                (double) Evaluation.phase(lesson.board()) / Evaluation.FULL_PHASE,
                Trainer.chance(lesson.lead()));
        for (int i = 0; i < used.length; i++) {
            example.terms()[i] = (short) used[i];
            example.counts()[i] = (byte) counts[used[i]];
        }
        return example;
    }

    /** The Adam method, at a falling rate. */
    private void fit(List<Example> examples) {
        Random random = new Random(1);
        double[] drift = new double[weights.length];
        double[] spread = new double[weights.length];
        int material = 2 * STARTS[EvaluationTerm.MATERIAL.ordinal()];
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(examples, random);
            for (int from = 0; from + BATCH <= examples.size(); from += BATCH) {
                double[] slope = slope(examples.subList(from, from + BATCH));
                for (int at = 0; at < weights.length; at++) {
                    boolean free = at >= material && at < material + 2 * MATERIAL.length;
                    double pull = slope[at] / BATCH + (free ? 0 : MODESTY * weights[at]);
                    drift[at] = 0.9 * drift[at] + 0.1 * pull;
                    spread[at] = 0.99 * spread[at] + 0.01 * pull * pull;
                    weights[at] -= (ROUNDS - round - 0.7) * 0.12 * drift[at] / (Math.sqrt(spread[at]) + 1e-9);
                }
            }
        }
    }

    private double[] slope(List<Example> batch) {
        double[] slope = new double[weights.length];
        for (Example example : batch) {
            double guess = guess(example);
            double off = (guess - example.chance()) * Math.sqrt(guess * (1 - guess)) / 2;
            for (int i = 0; i < example.terms().length; i++) {
                slope[2 * example.terms()[i]] += off * example.counts()[i] * example.middleGame();
                slope[2 * example.terms()[i] + 1] += off * example.counts()[i] * (1 - example.middleGame());
            }
        }
        return slope;
    }

    private double guess(Example example) {
        double score = 0;
        for (int i = 0; i < example.terms().length; i++) {
            int at = 2 * example.terms()[i];
            score += example.counts()[i]
                    * (weights[at] * example.middleGame() + weights[at + 1] * (1 - example.middleGame()));
        }
        return Trainer.chance(score / NeuralNetwork.CENTIPAWNS);
    }

    private double error(List<Example> examples) {
        return examples.stream()
                .mapToDouble(example -> Math.pow(guess(example) - example.chance(), 2))
                .average()
                .orElseThrow();
    }

    private String written() {
        StringBuilder text = new StringBuilder();
        for (EvaluationTerm term : EvaluationTerm.values()) {
            text.append(term);
            for (int index = 0; index < term.size; index++) {
                int at = 2 * (STARTS[term.ordinal()] + index);
                text.append(index % 8 == 0 && term.size > 8 ? "\n  " : " ")
                        .append(Math.round(weights[at]))
                        .append(',')
                        .append(Math.round(weights[at + 1]));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
