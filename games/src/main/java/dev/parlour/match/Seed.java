package dev.parlour.match;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.parlour.game.Dice;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.random.RandomGenerator;

/** The 256 bits that determine all of a game's randomness. It is secret until the game is over. */
public record Seed(@JsonValue String hex) {
    private static final int BYTES = 32;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Seed {
        if (hex.length() != 2 * BYTES || !hex.chars().allMatch(HexFormat::isHexDigit)) {
            throw new IllegalArgumentException("A seed is 64 hexadecimal digits.");
        }
    }

    /** Draws a seed. For real games the source must be a {@link java.security.SecureRandom}. */
    public static Seed draw(RandomGenerator source) {
        byte[] bytes = new byte[BYTES];
        source.nextBytes(bytes);
        return new Seed(HexFormat.of().formatHex(bytes));
    }

    /** Gives the SHA-256 of some bytes. */
    public static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has SHA-256", e);
        }
    }

    /** Gives the hex SHA-256 of a text's UTF-8. */
    public static String sha256Hex(String text) {
        return HexFormat.of().formatHex(sha256(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Gives the hex SHA-256 of the seed, which can be shown before the game. */
    public String commitment() {
        return HexFormat.of().formatHex(sha256(HexFormat.of().parseHex(hex)));
    }

    /**
     * Gives the dice of one step: 0 for the start, n for the nth accepted move. Each step has a stream of its own, so
     * a refused move uses up nothing. Block b of it is SHA-256(seed, step, b), the numbers as big-endian longs.
     */
    public Dice dice(long step) {
        return new Dice() {
            private ByteBuffer block = ByteBuffer.allocate(0);
            private long blocks;

            @Override
            public int bits() {
                if (!block.hasRemaining()) {
                    ByteBuffer input = ByteBuffer.allocate(BYTES + 2 * Long.BYTES)
                            .put(HexFormat.of().parseHex(hex))
                            .putLong(step)
                            .putLong(blocks++);
                    block = ByteBuffer.wrap(sha256(input.array()));
                }
                return block.getInt();
            }
        };
    }

    @Override
    public String toString() {
        return "Seed[hidden]";
    }
}
