package dev.parlour.cli.dialogue;

import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Lets a dialogue ask questions before a room exists. A player who quits at a question ends the command. */
public interface SetupPrompts {
    /** Gives the player's name. */
    String player();

    /** Says whether the opponent will be the server's bot. */
    boolean againstBot();

    void say(List<String> lines);

    default void say(String line) {
        say(List.of(line));
    }

    /** Asks for a line, which may be blank. */
    String ask(String question);

    /** Shows a numbered menu, and asks until an item is chosen. */
    <T> T choose(String question, List<T> items, Function<T, String> label);

    /** Returns the exception to throw when the player chooses to exit. */
    RuntimeException exit();

    /** Gives an option as it was typed, on the command line or here. */
    Optional<String> option(String name);

    /** Gives the options that have been set so far. */
    Payload options();

    /** Sets an option of the room to come. */
    void setOption(String name, Object value);

    /** If the player used the menus, asks for each unset option that has a fixed list of values. */
    void askForChoices();

    /** Fetches the game's rules from the server. */
    List<String> rules() throws InterruptedException;

    /** Fetches the game's own details for these options, such as its teams. */
    Payload describe(Map<String, String> options) throws InterruptedException;
}
