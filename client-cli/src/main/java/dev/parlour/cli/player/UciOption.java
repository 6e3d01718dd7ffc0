package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An option that an engine lists in answer to {@code uci}.
 *
 * @param details the rest of its line after the type, which has the default, the range or the choices
 */
record UciOption(String name, String type, String details) {
    private static final Pattern LINE =
            Pattern.compile("option name (.+?) type (check|spin|combo|button|string)\\b(.*)");
    private static final Pattern CHOICE = Pattern.compile(" var (.+?)(?= var | default |$)");

    /** Reads a line of the engine's, and returns nothing if it lists no option. */
    static Optional<UciOption> parse(String line) {
        Matcher parts = LINE.matcher(line.replaceAll("\\s+", " "));
        return parts.matches()
                ? Optional.of(new UciOption(parts.group(1), parts.group(2), parts.group(3)))
                : Optional.empty();
    }

    /** Returns the command that sets this option, or stops the run if the option does not take the value. */
    String setTo(String value) {
        String command = "setoption name " + name;
        if (type.equals("button")) {
            require(value.isEmpty(), "no value", value);
            return command;
        }
        return command + " value "
                + switch (type) {
                    case "check" -> oneOf(List.of("true", "false"), value);
                    case "combo" -> oneOf(choices(), value);
                    case "spin" -> number(value);
                    default -> value.isEmpty() ? "<empty>" : value;
                };
    }

    private List<String> choices() {
        return CHOICE.matcher(details).results().map(choice -> choice.group(1)).toList();
    }

    /** Returns the choice as the engine spells it, since some engines mind the case. */
    private String oneOf(List<String> choices, String value) {
        Optional<String> choice =
                choices.stream().filter(value::equalsIgnoreCase).findFirst();
        require(choice.isPresent(), String.join(" or ", choices), value);
        return choice.orElseThrow();
    }

    private String number(String value) {
        Optional<BigInteger> min = bound("min");
        Optional<BigInteger> max = bound("max");
        String wanted = "a whole number" + min.map(low -> " from " + low).orElse("")
                + max.map(high -> " to " + high).orElse("");
        require(value.matches("[-+]?\\d+"), wanted, value);
        BigInteger number = new BigInteger(value);
        require(number.compareTo(min.orElse(number)) >= 0 && number.compareTo(max.orElse(number)) <= 0, wanted, value);
        return number.toString();
    }

    private Optional<BigInteger> bound(String word) {
        return Pattern.compile(" " + word + " (-?\\d+)")
                .matcher(details)
                .results()
                .findFirst()
                .map(bound -> new BigInteger(bound.group(1)));
    }

    private void require(boolean taken, String wanted, String value) {
        CommandFailure.require(
                taken, "Wrong --uci-option: " + name + " takes " + wanted + ", not " + ChildProcess.quote(value) + ".");
    }
}
