package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.engine.NeuralNetwork.HIDDEN;
import static dev.parlour.games.chess.engine.NeuralNetwork.INPUTS;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Squares;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The {@link NeuralNetwork} in floating point, which learns by the Adam method. Scores are compared as chances of winning. */
final class Trainer {

    private static final int BATCH = 2_048;
    private static final float DECAY = 0.03f;

    /** Keeps the engine's sums within an int. */
    private static final float HEAVIEST = 1.98f;

    /** The inputs as the side to move sees them, and then as the other does. */
    record Example(short[] inputs, int stage, float chance) {

        static Example of(Board board, double lead) {
            short[] inputs = new short[2 * Long.bitCount(board.occupied())];
            int at = 0;
            for (int side : new int[] {board.side(), board.side() ^ 1}) {
                for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
                    int square = Squares.first(rest);
                    inputs[at++] = (short) NetworkInputs.input(
                            board.ownerOf(square) == side,
                            board.kindAt(square),
                            square ^ NetworkInputs.turn(board, side));
                }
            }
            return new Example(inputs, NetworkInputs.stage(board), Trainer.chance(lead));
        }
    }

    /** The rows, the bias and the sums, in the order of the file. */
    private final float[][] weights = shape();

    private final float[][] slope = shape();
    private final float[][] drift = shape();
    private final float[][] spread = shape();
    private final float[][] layers = new float[2][HIDDEN];
    private final float[] blame = new float[HIDDEN];

    Trainer(Random random) {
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

    void study(List<Example> examples, float rate) {
        for (int from = 0; from + BATCH <= examples.size(); from += BATCH) {
            examples.subList(from, from + BATCH).forEach(this::learn);
            step(rate);
        }
    }

    double error(List<Example> examples) {
        return examples.stream()
                .mapToDouble(example -> Math.pow(guess(example) - example.chance(), 2))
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

    private float guess(Example example) {
        float[] sum = weights[INPUTS + 1 + example.stage()];
        int pieces = example.inputs().length / 2;
        float lead = sum[2 * HIDDEN];
        for (int side = 0; side < 2; side++) {
            float[] layer = layers[side];
            System.arraycopy(weights[INPUTS], 0, layer, 0, HIDDEN);
            for (int piece = 0; piece < pieces; piece++) {
                add(layer, weights[example.inputs()[side * pieces + piece]]);
            }
            for (int i = 0; i < HIDDEN; i++) {
                layer[i] = Math.min(1, Math.max(0, layer[i]));
                lead += layer[i] * layer[i] * sum[side * HIDDEN + i];
            }
        }
        return chance(lead);
    }

    private void learn(Example example) {
        float guess = guess(example);
        // Between the slopes of the squared error and of the cross-entropy, so that a rout still teaches something.
        float off = (guess - example.chance()) * (float) Math.sqrt(guess * (1 - guess));
        float[] sum = weights[INPUTS + 1 + example.stage()];
        float[] sumSlope = slope[INPUTS + 1 + example.stage()];
        int pieces = example.inputs().length / 2;
        sumSlope[2 * HIDDEN] += off;
        for (int side = 0; side < 2; side++) {
            float[] layer = layers[side];
            for (int i = 0; i < HIDDEN; i++) {
                sumSlope[side * HIDDEN + i] += off * layer[i] * layer[i];
                blame[i] = layer[i] < 1 ? 2 * off * layer[i] * sum[side * HIDDEN + i] : 0;
            }
            add(slope[INPUTS], blame);
            for (int piece = 0; piece < pieces; piece++) {
                add(slope[example.inputs()[side * pieces + piece]], blame);
            }
        }
    }

    private void step(float rate) {
        for (int row = 0; row < weights.length; row++) {
            for (int i = 0; i < weights[row].length; i++) {
                float pull = slope[row][i] + 1e-12f;
                drift[row][i] = 0.9f * drift[row][i] + 0.1f * pull;
                spread[row][i] = 0.995f * spread[row][i] + 0.005f * pull * pull;
                float moved = weights[row][i] * (1 - rate * DECAY)
                        - rate * drift[row][i] / ((float) Math.sqrt(spread[row][i]) + 1e-4f);
                weights[row][i] = Math.min(HEAVIEST, Math.max(-HEAVIEST, moved));
                slope[row][i] = 0;
            }
        }
    }

    private static void add(float[] to, float[] row) {
        for (int i = 0; i < to.length; i++) {
            to[i] += row[i];
        }
    }

    static float chance(double lead) {
        return (float) (1 / (1 + Math.exp(-lead)));
    }
}
