package dev.parlour.cli.options;

import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.TimeControl;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a clock as people write it, such as 5+3, 90s or 3 days a move. The page's typed-clock.js reads the same. */
public final class ClockParser {
    /** Explains what {@link #typed} takes. */
    public static final String QUESTION =
            "Minutes each + seconds a move, such as 5+3, 0.5+0 or 90s+1; or a time for each move, such as 30s/move:";

    private static final int MINUTE = 60;
    private static final int LONGEST = 30 * 86_400;
    private static final Map<String, Integer> UNITS = Map.of("s", 1, "m", MINUTE, "h", 3_600, "d", 86_400);
    private static final Pattern AMOUNT = Pattern.compile(
            "(\\d*[.,]?\\d+)(?:/(\\d+))? ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)? ?");
    private static final Pattern MINUTES_AND_SECONDS = Pattern.compile("(\\d+):([0-5]\\d)");
    private static final Pattern EACH_MOVE = Pattern.compile(" ?(?:/|a|per) ?move$");
    private static final Pattern PGN_PER_MOVE = Pattern.compile(" *1 */ *(\\d{1,9}) *");

    /** Fewer than 30 with no unit, and then an increment: chess sites write minutes so. */
    private static final Pattern LIKE_MINUTES = Pattern.compile(" *([12]?\\d) *[+|] *(\\d+) *");

    private ClockParser() {}

    /** Gives a warning if {@code --clock}, which counts seconds, looks meant as minutes. */
    public static Optional<String> warning(String flag) {
        Matcher clock = LIKE_MINUTES.matcher(flag);
        return clock.matches()
                ? Optional.of("--clock counts seconds, so each side has %1$s s. For minutes, write %1$sm+%2$s."
                        .formatted(clock.group(1), clock.group(2)))
                : Optional.empty();
    }

    /** Reads {@code --clock}, in which a bare number is seconds and {@code 1/60} is a minute a move, as in PGN. */
    public static TimeControl flag(String text) {
        Matcher pgn = PGN_PER_MOVE.matcher(text);
        return read(
                pgn.matches() ? pgn.group(1) + "/move" : text,
                1,
                "a clock is seconds plus seconds per move, such as 300+2 or 5m+2, or the time for each move, such as 60/move");
    }

    /** Reads an answer to {@link #QUESTION}, and throws an {@link IllegalArgumentException} that says what is wrong. */
    public static TimeControl typed(String text) {
        try {
            return read(text, MINUTE, "write a clock like 5+3, or 30s/move");
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(RoomText.label(String.valueOf(e.getMessage())) + ".", e);
        }
    }

    private static TimeControl read(String typed, int bareUnit, String howToWrite) {
        String text = Normalizer.normalize(
                        typed.replace("½", ".5").replace("¼", ".25").replace("¾", ".75"), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\s+", " ")
                .strip();
        String[] parts = EACH_MOVE
                .matcher(text)
                .replaceFirst("")
                .replaceFirst(" each$", "")
                .split(" ?[+|] ?", -1);
        boolean perMove = parts.length == 1 && EACH_MOVE.matcher(text).find();
        double exact = seconds(parts[0], perMove ? 1 : bareUnit);
        double increment = parts.length == 1 ? 0 : seconds(parts[1], 1);
        if (parts.length > 2 || Double.isNaN(exact + increment)) {
            throw new IllegalArgumentException(howToWrite);
        }
        long initial = Math.round(exact);
        if (initial < 1 || initial > LONGEST || increment > LONGEST) {
            throw new IllegalArgumentException("a clock's time is from 1 second to 30 days");
        }
        if (increment != Math.rint(increment)) {
            throw new IllegalArgumentException("the time added for a move is in whole seconds");
        }
        return perMove ? TimeControl.ofPerMove((int) initial) : new TimeControl((int) initial, (int) increment);
    }

    /** Returns the seconds in a length of time, or NaN. Each of several amounts needs its unit. */
    private static double seconds(String text, int bareUnit) {
        Matcher colon = MINUTES_AND_SECONDS.matcher(text);
        if (colon.matches()) {
            return Double.parseDouble(colon.group(1)) * MINUTE + Integer.parseInt(colon.group(2));
        }
        var amounts = AMOUNT.matcher(text).results().toList();
        if (text.isEmpty()
                || !AMOUNT.matcher(text).replaceAll("").isEmpty()
                || (amounts.size() > 1 && amounts.stream().anyMatch(amount -> amount.group(3) == null))) {
            return Double.NaN;
        }
        return amounts.stream()
                .mapToDouble(amount -> Double.parseDouble(amount.group(1).replace(',', '.'))
                        / Double.parseDouble(Objects.requireNonNullElse(amount.group(2), "1"))
                        * (amount.group(3) == null
                                ? bareUnit
                                : UNITS.getOrDefault(amount.group(3).substring(0, 1), 1)))
                .sum();
    }
}
