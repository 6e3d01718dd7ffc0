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
class TermFittingTest {

    private static final int[] STARTS = IntStream.rangeClosed(0, EvaluationTerm.values().length)
            .map(term -> Arrays.stream(EvaluationTerm.values(), 0, term)
                    .mapToInt(each -> each.size)
                    .sum())
            .toArray();

    private static final int SIZE = STARTS[STARTS.length - 1];
    private static final int[] MATERIAL = {85, 335, 345, 500, 1000};
    private static final int MATERIAL_START = 2 * STARTS[EvaluationTerm.MATERIAL.ordinal()];
    private static final int EPOCHS = 8;
    private static final int BATCH = 2_000;

    /** Pulls a weight that occurs in few positions towards 0. */
    private static final double L2_PENALTY = 1e-8;

    private record Example(short[] terms, byte[] counts, double middleGame, double chance) {}

    private final double[] weights = new double[2 * SIZE];

    @Test
    void theFittedWeightsBeatMaterialAloneOnPositionsTheyHaveNotSeen() throws Exception {
        List<Example> all = new ArrayList<>(TrainingPositions.read()
                .filter(position -> !Evaluation.isSpecialEndgame(position.board()))
                .map(TermFittingTest::example)
                .toList());
        List<Example> heldOut = all.subList(0, all.size() / 20);
        for (int kind = 0; kind < MATERIAL.length; kind++) {
            int at = MATERIAL_START + 2 * kind;
            Arrays.fill(weights, at, at + 2, MATERIAL[kind]);
        }
        double before = error(heldOut);

        fit(new ArrayList<>(all.subList(heldOut.size(), all.size())));

        System.out.printf("%d positions; error %.5f, from %.5f%n", all.size(), error(heldOut), before);
        Files.writeString(TrainingPositions.FOLDER.resolve("weights.txt"), written());
        assertThat(error(heldOut)).isLessThan(before * 0.7);
    }

    private static Example example(TrainingPositions.Labelled position) {
        int[] counts = new int[SIZE];

        new TermCounter((term, index, count) -> counts[STARTS[term.ordinal()] + index] += count).of(position.board());
        int[] used = IntStream.range(0, SIZE).filter(at -> counts[at] != 0).toArray();
        var example = new Example(
                new short[used.length],
                new byte[used.length],
                (double) Evaluation.phase(position.board()) / Evaluation.FULL_PHASE,
                NetworkTrainer.chance(position.logOdds()));
        for (int i = 0; i < used.length; i++) {
            example.terms()[i] = (short) used[i];
            example.counts()[i] = (byte) counts[used[i]];
        }
        return example;
    }

    /** The Adam method, at a falling rate. */
    private void fit(List<Example> examples) {
        Random random = new Random(1);
        double[] firstMoment = new double[weights.length];
        double[] secondMoment = new double[weights.length];

        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(examples, random);
            for (int from = 0; from + BATCH <= examples.size(); from += BATCH) {
                double[] gradient = gradient(examples.subList(from, from + BATCH));
                for (int at = 0; at < weights.length; at++) {
                    boolean free = at >= MATERIAL_START && at < MATERIAL_START + 2 * MATERIAL.length;
                    double derivative = gradient[at] / BATCH + (free ? 0 : L2_PENALTY * weights[at]);
                    firstMoment[at] = 0.9 * firstMoment[at] + 0.1 * derivative;
                    secondMoment[at] = 0.99 * secondMoment[at] + 0.01 * derivative * derivative;
                    weights[at] -=
                            (EPOCHS - epoch - 0.7) * 0.12 * firstMoment[at] / (Math.sqrt(secondMoment[at]) + 1e-9);
                }
            }
        }
    }

    private double[] gradient(List<Example> batch) {
        double[] gradient = new double[weights.length];
        for (Example example : batch) {
            double predicted = predict(example);
            double residual = (predicted - example.chance()) * Math.sqrt(predicted * (1 - predicted)) / 2;
            for (int i = 0; i < example.terms().length; i++) {
                gradient[2 * example.terms()[i]] += residual * example.counts()[i] * example.middleGame();
                gradient[2 * example.terms()[i] + 1] += residual * example.counts()[i] * (1 - example.middleGame());
            }
        }
        return gradient;
    }

    private double predict(Example example) {
        double score = 0;
        for (int i = 0; i < example.terms().length; i++) {
            int at = 2 * example.terms()[i];
            score += example.counts()[i]
                    * (weights[at] * example.middleGame() + weights[at + 1] * (1 - example.middleGame()));
        }
        return NetworkTrainer.chance(score / NeuralNetwork.CENTIPAWNS);
    }

    private double error(List<Example> examples) {
        return examples.stream()
                .mapToDouble(example -> Math.pow(predict(example) - example.chance(), 2))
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
