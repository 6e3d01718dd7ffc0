package dev.parlour.cli;

import dev.parlour.cli.dialogue.Foyer;
import dev.parlour.cli.local.SavedText;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.TypedOptions;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Gives a dialogue the terminal, the server and the disk until its room opens.
 *
 * @param terms takes the options that are settled
 * @param browsing whether the player came by the menus, and not by naming the game
 */
record TerminalFoyer(
        Terminal terminal, Visit visit, GameInfo game, TableOptions terms, boolean againstBot, boolean browsing)
        implements Foyer {
    TerminalFoyer {
        // A wrong --option is refused before any question is asked.
        terms.options(game);
    }

    @Override
    public String player() {
        return visit.welcome().player().name();
    }

    @Override
    public void say(List<String> lines) {
        terminal.say(lines);
    }

    @Override
    public String ask(String question) {
        return new Menu(terminal).askOnce(question);
    }

    @Override
    public <T> T choose(String question, List<T> items, Function<T, String> label) {
        return new Menu(terminal).choose(question, items, label);
    }

    @Override
    public RuntimeException exit() {
        return Stop.done("Goodbye.");
    }

    @Override
    public Optional<String> option(String name) {
        return terms.value(name);
    }

    @Override
    public Payload options() {
        return terms.options(game);
    }

    @Override
    public void settle(String name, Object value) {
        terms.choose(name, value.toString());
    }

    @Override
    public void askForChoices() {
        game.choices().forEach((name, words) -> {
            if (browsing && option(name).isEmpty()) {
                settle(name, choose("Which " + name + "?", words, word -> word));
            }
        });
    }

    @Override
    public List<String> rules() throws InterruptedException {
        GameInfo whole = TypedOptions.game(new ParlourApi(visit.server()).games(), game.id());
        return Objects.requireNonNullElse(whole.rules(), "").lines().toList();
    }

    @Override
    public Payload describe(Map<String, String> options) throws InterruptedException {
        Payload details =
                new ParlourApi(visit.server()).describe(game.id(), options).details();
        if (details == null) {
            throw Stop.failed("The server has nothing to say of " + game.title() + ".");
        }
        return details;
    }

    @Override
    public <T> Optional<T> readFile(String typed, FileUse<T> use) {
        // There is no shell here to take off the quotes of a dragged file, or to expand a tilde.
        String path = typed.replaceFirst("^(['\"])(.*)\\1$", "$2");
        try {
            return Optional.of(SavedText.read(
                    path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path, use::of));
        } catch (Stop | UncheckedIOException unreadable) {
            terminal.say(String.valueOf(unreadable.getMessage()));
            return Optional.empty();
        }
    }
}
