package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.engine.NeuralNetwork.HIDDEN;
import static dev.parlour.games.chess.engine.NeuralNetwork.INPUTS;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Squares;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Trains the {@link NeuralNetwork} in floating point with Adam. Scores are compared as probabilities of winning. */
final class NetworkTrainer {

    private static final int BATCH = 2_048;
    private static final float DECAY = 0.03f;

    /** Keeps the engine's sums within an int. */
    private static final float MAX_WEIGHT = 1.98f;

    /** The inputs as the side to move sees them, and then as the other does. */
    record Example(short[] inputs, int stage, float chance) {

        static Example of(Board board, double logOdds) {
            short[] inputs = new short[2 * Long.bitCount(board.occupied())];
            int at = 0;
            for (int side : new int[] {board.side(), board.side() ^ 1}) {
                for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
                    int square = Squares.first(rest);
                    inputs[at++] = (short) NetworkInputs.input(
                            board.ownerOf(square) == side,
                            board.kindAt(square),
                            square ^ NetworkInputs.orientation(board, side));
                }
            }
            return new Example(inputs, NetworkInputs.stage(board), NetworkTrainer.chance(logOdds));
        }
    }

    /** The rows, the bias and the sums, in the order of the file. */
    private final float[][] weights = shape();

    private final float[][] gradient = shape();
    private final float[][] firstMoment = shape();
    private final float[][] secondMoment = shape();
    private final float[][] layers = new float[2][HIDDEN];
    private final float[] layerGradient = new float[HIDDEN];

    NetworkTrainer(Random random) {
        for (float[] row : weights) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) (random.nextGaussian() * 0.04);
            }
        }
        Arrays.fill(weights[INPUTS], 0.3f);
    }

    private static float[][] shape() {
        float[][] rows = new float[INPUTS + 1 + NeuralNetwork.STAGES][];
        Arrays.setAll(rows, row -> new float[row <= INPUTS ? HIDDEN : 2 * HIDDEN + 1]);
        return rows;
    }

    void trainEpoch(List<Example> examples, float rate) {
        for (int from = 0; from + BATCH <= examples.size(); from += BATCH) {
            examples.subList(from, from + BATCH).forEach(this::backPropagate);
            step(rate);
        }
    }

    double error(List<Example> examples) {
        return examples.stream()
                .mapToDouble(example -> Math.pow(predict(example) - example.chance(), 2))
                .average()
                .orElseThrow();
    }

    byte[] file() {
        ByteBuffer file = ByteBuffer.allocate(
                Short.BYTES * Arrays.stream(weights).mapToInt(row -> row.length).sum());
        for (int row = 0; row < weights.length; row++) {
            for (float weight : weights[row]) {
                file.putShort(
                        (short) Math.round(weight * (row <= INPUTS ? NeuralNetwork.ONE : NeuralNetwork.OUTPUT_ONE)));
            }
        }
        return file.array();
    }

    private float predict(Example example) {
        float[] sum = weights[INPUTS + 1 + example.stage()];
        int pieces = example.inputs().length / 2;
        float logOdds = sum[2 * HIDDEN];
        for (int side = 0; side < 2; side++) {
            float[] layer = layers[side];
            System.arraycopy(weights[INPUTS], 0, layer, 0, HIDDEN);
            for (int piece = 0; piece < pieces; piece++) {
                add(layer, weights[example.inputs()[side * pieces + piece]]);
            }
            for (int i = 0; i < HIDDEN; i++) {
                layer[i] = Math.min(1, Math.max(0, layer[i]));
                logOdds += layer[i] * layer[i] * sum[side * HIDDEN + i];
            }
        }
        return chance(logOdds);
    }

    private void backPropagate(Example example) {
        float predicted = predict(example);
        // Between the gradients of squared error and cross-entropy, so that one-sided positions still count.
        float residual = (predicted - example.chance()) * (float) Math.sqrt(predicted * (1 - predicted));
        float[] sum = weights[INPUTS + 1 + example.stage()];
        float[] outputGradient = gradient[INPUTS + 1 + example.stage()];
        int pieces = example.inputs().length / 2;
        outputGradient[2 * HIDDEN] += residual;
        for (int side = 0; side < 2; side++) {
            float[] layer = layers[side];
            for (int i = 0; i < HIDDEN; i++) {
                outputGradient[side * HIDDEN + i] += residual * layer[i] * layer[i];
                layerGradient[i] = layer[i] < 1 ? 2 * residual * layer[i] * sum[side * HIDDEN + i] : 0;
            }
            add(gradient[INPUTS], layerGradient);
            for (int piece = 0; piece < pieces; piece++) {
                add(gradient[example.inputs()[side * pieces + piece]], layerGradient);
            }
        }
    }

    private void step(float rate) {
        for (int row = 0; row < weights.length; row++) {
            for (int i = 0; i < weights[row].length; i++) {
                float derivative = gradient[row][i] + 1e-12f;
                firstMoment[row][i] = 0.9f * firstMoment[row][i] + 0.1f * derivative;
                secondMoment[row][i] = 0.995f * secondMoment[row][i] + 0.005f * derivative * derivative;
                float moved = weights[row][i] * (1 - rate * DECAY)
                        - rate * firstMoment[row][i] / ((float) Math.sqrt(secondMoment[row][i]) + 1e-4f);
                weights[row][i] = Math.min(MAX_WEIGHT, Math.max(-MAX_WEIGHT, moved));
                gradient[row][i] = 0;
            }
        }
    }

    private static void add(float[] to, float[] row) {
        for (int i = 0; i < to.length; i++) {
            to[i] += row[i];
        }
    }

    static float chance(double logOdds) {
        return (float) (1 / (1 + Math.exp(-logOdds)));
    }
}
