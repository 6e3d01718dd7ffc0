package dev.parlour.server.account;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.PlayerStore;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Validates names and chat, which other players see, so that they are safe in logs and terminals. */
public final class TextValidator {
    private static final int LONGEST_KNOWN_NAME = 256;
    private static final int LONGEST_TOURNAMENT_NAME = 80;

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

    /** Control codes, lone surrogates, and format marks but for the joiners that emoji and some scripts need. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\u200c\\u200d]]");

    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}]");

    private static final Pattern BLANK = Pattern.compile("[" + PlayerStore.BLANK_SYMBOLS + "]");

    private final int longestName;
    private final int longestChat;

    public TextValidator(int longestName, int longestChat) {
        this.longestName = longestName;
        this.longestChat = longestChat;
    }

    /** Normalizes a name to look up, which may have been registered when the limit was higher. */
    String lookupName(String typed) {
        return normalize(typed, Math.max(longestName, LONGEST_KNOWN_NAME), ErrorCode.BAD_NAME, "A name");
    }

    /** Normalizes a name, or refuses it. */
    public String name(String typed) {
        String name = normalize(typed, longestName, ErrorCode.BAD_NAME, "A name");
        if (UNSAFE.matcher(name).find()) {
            throw new Refusal(ErrorCode.BAD_NAME, "A name cannot hold control or invisible characters.");
        }
        return name;
    }

    /** Normalizes the name of a tournament, or refuses it. */
    public String tournamentName(String typed) {
        String name = normalize(typed, LONGEST_TOURNAMENT_NAME, ErrorCode.BAD_NAME, "A tournament's name");
        if (UNSAFE.matcher(name).find()) {
            throw new Refusal(ErrorCode.BAD_NAME, "A tournament's name cannot hold control or invisible characters.");
        }
        checkVisible(name);
        return name;
    }

    /** Makes the best of a name from the operator's own login, which is never refused. A blank one gives nothing. */
    Optional<String> cleanName(@Nullable String given) {
        if (given == null) {
            return Optional.empty();
        }
        String spaced = SPACE.matcher(given).replaceAll(" ");
        String safe = SPACE.matcher(UNSAFE.matcher(spaced).replaceAll("")).replaceAll(" ");
        String normalized = Normalizer.normalize(start(safe.strip(), longestName * 8), Normalizer.Form.NFC);
        return Optional.of(start(normalized, longestName).strip()).filter(TextValidator::isVisible);
    }

    private static String start(String text, int codePoints) {
        return text.substring(
                0, text.offsetByCodePoints(0, Math.min(codePoints, text.codePointCount(0, text.length()))));
    }

    private static boolean isVisible(String name) {
        return VISIBLE.matcher(BLANK.matcher(name).replaceAll("")).find();
    }

    /** Refuses a normalized name that shows as nothing. Names that are already stored are not put to this test. */
    static void checkVisible(String name) {
        if (!isVisible(name)) {
            throw new Refusal(ErrorCode.BAD_NAME, "That name shows as blank. Choose one that can be seen.");
        }
    }

    /** Normalizes a name to register, or refuses it. A browser takes one or two dots in a page's address for a folder. */
    String accountName(String typed) {
        String name = name(typed);
        checkVisible(name);
        if (name.equals(".") || name.equals("..")) {
            throw new Refusal(ErrorCode.BAD_NAME, "That name cannot be part of a web address. Choose another.");
        }
        return name;
    }

    /** Normalizes a line of chat, or refuses it. */
    public String chat(String typed) {
        return UNSAFE.matcher(normalize(typed, longestChat, ErrorCode.BAD_MESSAGE, "A line of chat"))
                .replaceAll("");
    }

    private static String normalize(String typed, int longest, ErrorCode code, String what) {
        // Normalizing a megabyte of combining marks takes quadratic time, so very long text is refused first.
        if (typed.length() <= longest * 8) {
            String text = SPACE.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                    .replaceAll(" ")
                    .strip();
            if (VISIBLE.matcher(text).find() && text.codePointCount(0, text.length()) <= longest) {
                return text;
            }
        }
        throw new Refusal(code, what + " has from 1 to " + longest + " characters.");
    }
}
