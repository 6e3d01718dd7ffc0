package dev.parlour.cli.console;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Asks questions until they are answered. */
public final class Prompts {
    private final Terminal terminal;

    public Prompts(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Takes an item's number, or the start of its label if only one starts so. */
    public <T> T choose(String question, List<T> items, Function<T, String> label) {
        return choose(question, items, label, answer -> Optional.empty());
    }

    /** Does the same, unless {@code unlisted} knows the answer as an item that has come up since the menu was shown. */
    public <T> T choose(
            String question, List<T> items, Function<T, String> label, Function<String, Optional<T>> unlisted) {
        terminal.say(question);
        for (int i = 0; i < items.size(); i++) {
            terminal.say("  " + (i + 1) + ". " + label.apply(items.get(i)));
        }
        while (true) {
            String answer =
                    ask("Choose a number from 1 to " + items.size() + ":").toLowerCase(Locale.ROOT);
            Optional<T> other = unlisted.apply(answer);
            if (other.isPresent()) {
                return other.get();
            }
            List<T> meant = items.stream()
                    .filter(item -> answer.matches((items.indexOf(item) + 1) + "\\.?")
                            || label.apply(item).toLowerCase(Locale.ROOT).startsWith(answer))
                    .toList();
            if (meant.size() == 1) {
                return meant.get(0);
            }
            terminal.say(meant.isEmpty() ? "That is not on the menu." : "More than one choice starts like that.");
        }
    }

    public String askSecret(String question) {
        terminal.say(question);
        return terminal.readSecret().orElseThrow(() -> CommandFailure.done("Goodbye."));
    }

    public String ask(String question) {
        String answer = "";
        while (answer.isEmpty()) {
            answer = askOnce(question);
        }
        return answer;
    }

    /** Asks once, and accepts a blank line as an answer. */
    public String askOnce(String question) {
        terminal.say(question);
        return terminal.readLine()
                .filter(line -> !line.matches("(?i)quit|exit"))
                .orElseThrow(() -> CommandFailure.done("Goodbye."));
    }
}
