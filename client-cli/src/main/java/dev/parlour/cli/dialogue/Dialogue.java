package dev.parlour.cli.dialogue;

import dev.parlour.cli.room.RoomView;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Optional;

/**
 * A game's presenter: it turns views and events into text, and typed lines into moves. The plain client prints its
 * lines, and the game's full screen calls it too. An instance serves one game, so it may remember half a move.
 */
public interface Dialogue {
    /** Names the seats, if they differ enough for a player to want a choice. */
    default List<String> sides() {
        return List.of();
    }

    /** Returns how many steps the game's option {@code strength} has, which its bots obey in place of a level. */
    default int strengths() {
        return 0;
    }

    /** Returns the name that a player has in this game if they have not chosen one. */
    default Optional<String> defaultPlayerName() {
        return Optional.empty();
    }

    /** Asks for the options before a room is requested, and returns any move to make as soon as it opens. */
    default Optional<Payload> prepare(SetupPrompts prompts) throws InterruptedException {
        prompts.askForChoices();
        return Optional.empty();
    }

    /** Explains what may be typed. */
    List<String> help();

    /** Describes an event in sentences. */
    List<String> describeEvent(Payload event, RoomView roomView);

    /** Describes the latest moves from the view, for someone who missed their events. */
    default List<String> recap(RoomView roomView) {
        return List.of();
    }

    /** Receives the finished game of which this one is a rematch. */
    default void rematchOf(RoomView finished) {}

    /** Shows the game as it stands. */
    List<String> draw(RoomView roomView);

    /** Says whether an update should be drawn, given the one that was drawn last. */
    default boolean shouldRedraw(RoomView roomView, RoomView lastDrawn) {
        return true;
    }

    /** Says whether a move with these events only sets the game up. A replay opens after such moves. */
    default boolean isSetup(List<Payload> events) {
        return false;
    }

    /** Lists what the player may choose from, to stand above the prompt. */
    default List<String> choices(RoomView roomView) {
        return List.of();
    }

    /** Says whether the prompt takes free text, in which case a command needs a leading slash. */
    default boolean asksForText(RoomView roomView) {
        return false;
    }

    /** Interprets a blank line. */
    default ParsedLine parseBlank(RoomView roomView) {
        return new ParsedLine.Partial();
    }

    /**
     * Says whether a player who has to wait may enter their next move now. {@link #parse} is then called out of turn
     * too, and gives a {@link ParsedLine.Premove}. Each of the game's moves must have an event.
     */
    default boolean takesPremove(RoomView roomView) {
        return false;
    }

    /** Returns the prompt for a player who may move, or has entered part of a premove. */
    String prompt(RoomView roomView);

    /** Interprets a line that is not blank. The server decides whether a move is legal. */
    ParsedLine parse(String line, RoomView roomView);
}
