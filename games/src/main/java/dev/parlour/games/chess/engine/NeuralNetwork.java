package dev.parlour.games.chess.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * The weights of a small neural network, which {@code NetworkTrainingTest} makes. Each piece on a square adds a row to
 * a hidden layer, once as each side sees the board. The score is a weighted sum of the two layers, clipped and squared.
 * The file holds big-endian shorts: the rows, the layer's bias, and each stage's output weights and bias.
 */
final class NeuralNetwork {

    static final int INPUTS = 2 * 6 * 64;
    static final int HIDDEN = 64;
    static final int STAGES = 4;

    /** The fixed-point values of 1 in the hidden layer and in the output weights. */
    static final int ONE = 255;

    static final int OUTPUT_ONE = 64;

    /** The centipawns for an output of 1, at which the odds of winning are e to 1. */
    static final int CENTIPAWNS = 190;

    /** A layer packs four numbers in a long, to add them all at once. Each is offset by this, to stay positive. */
    static final int ZERO = 1 << 14;

    static final int WORDS = HIDDEN / 4;

    /** The rows one after another, with the layer's bias last. */
    static final long[] ROWS = new long[(INPUTS + 1) * WORDS];

    static final int[][] OUTPUT_WEIGHTS = new int[STAGES][2 * HIDDEN + 1];

    static {
        try (var file = Objects.requireNonNull(NeuralNetwork.class.getResourceAsStream("network.bin"))) {
            ShortBuffer weights = ByteBuffer.wrap(file.readAllBytes()).asShortBuffer();
            for (int i = 0; i < 4 * ROWS.length; i++) {
                ROWS[i / 4] += (long) (weights.get() + (i < INPUTS * HIDDEN ? 0 : ZERO)) << (Short.SIZE * (i % 4));
            }
            for (int[] sum : OUTPUT_WEIGHTS) {
                Arrays.setAll(sum, i -> weights.get());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private NeuralNetwork() {}
}
