package dev.parlour.cli.plain;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.dialogue.SetupPrompts;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Lets a game's dialogue ask questions, query the server and read files before its room opens.
 *
 * @param terms takes the options that are settled
 * @param browsing whether the player came by the menus, and not by naming the game
 */
public record TerminalSetupPrompts(
        Terminal terminal,
        PlayerConnection connection,
        GameInfo game,
        GameOptions terms,
        boolean againstBot,
        boolean browsing)
        implements SetupPrompts {
    public TerminalSetupPrompts {
        // A wrong --option is refused before any question is asked.
        terms.options(game);
    }

    @Override
    public String player() {
        return connection.welcome().player().name();
    }

    @Override
    public void say(List<String> lines) {
        terminal.say(lines);
    }

    @Override
    public String ask(String question) {
        return new Prompts(terminal).askOnce(question);
    }

    @Override
    public <T> T choose(String question, List<T> items, Function<T, String> label) {
        return new Prompts(terminal).choose(question, items, label);
    }

    @Override
    public RuntimeException exit() {
        return CommandFailure.done("Goodbye.");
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
    public void setOption(String name, Object value) {
        terms.choose(name, value.toString());
    }

    @Override
    public void askForChoices() {
        game.choices().forEach((name, words) -> {
            if (browsing && option(name).isEmpty()) {
                setOption(name, choose("Which " + name + "?", words, word -> word));
            }
        });
    }

    @Override
    public List<String> rules() throws InterruptedException {
        GameInfo whole = GameOptionParser.game(new ParlourApi(connection.server()).games(), game.id());
        return Objects.requireNonNullElse(whole.rules(), "").lines().toList();
    }

    @Override
    public Payload describe(Map<String, String> options) throws InterruptedException {
        Payload details =
                new ParlourApi(connection.server()).describe(game.id(), options).details();
        if (details == null) {
            throw CommandFailure.failed("The server has nothing to say of " + game.title() + ".");
        }
        return details;
    }
}
