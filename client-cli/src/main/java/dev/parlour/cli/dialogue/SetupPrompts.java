package dev.parlour.cli.dialogue;

import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where a dialogue talks with the player before there is a room. A player who quits at a question ends the command. */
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

    /** Gives what to throw for a player who wants no game after all. */
    RuntimeException exit();

    /** Gives an option as it was typed, on the command line or here. */
    Optional<String> option(String name);

    /** Gives the options that have been set so far. */
    Payload options();

    /** Sets an option of the room to come. */
    void setOption(String name, Object value);

    /** Asks a player who came by the menus for each open option that takes one of a few words. */
    void askForChoices();

    /** Gives the server's account of how to play. */
    List<String> rules() throws InterruptedException;

    /** Gives what the server's game has to say of these options. */
    Payload describe(Map<String, String> options) throws InterruptedException;
}
