package dev.parlour.server.host;

import dev.parlour.match.Seed;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;

/** Room codes: eight characters with none that looks like another, which is nearly 40 bits to guess. */
public final class RoomCodes {
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    private static final int LENGTH = 8;

    private RoomCodes() {}

    /** Reads a code as people type it, or nothing if no room could have it. */
    public static Optional<String> read(String typed) {
        if (isCode(typed)) {
            return Optional.of(typed);
        }
        return Optional.of(typed.replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT))
                .filter(RoomCodes::isCode);
    }

    /** Gives the code that an origin tries at this attempt. The first is nearly always free. */
    public static String derive(String origin, int attempt) {
        BigInteger rest = new BigInteger(1, Seed.sha256((origin + " " + attempt).getBytes(StandardCharsets.UTF_8)));
        StringBuilder code = new StringBuilder(LENGTH);
        while (code.length() < LENGTH) {
            BigInteger[] parts = rest.divideAndRemainder(BigInteger.valueOf(ALPHABET.length()));
            code.append(ALPHABET.charAt(parts[1].intValue()));
            rest = parts[0];
        }
        return code.toString();
    }

    private static boolean isCode(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (ALPHABET.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return text.length() == LENGTH;
    }
}
