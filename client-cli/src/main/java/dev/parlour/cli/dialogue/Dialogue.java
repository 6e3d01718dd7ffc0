package dev.parlour.cli.dialogue;

import dev.parlour.cli.room.RoomView;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Optional;

/** One game's side of the conversation. An instance lasts for one game, so it may remember half of a move. */
public interface Dialogue {
    /** Names the seats, if they differ enough for a player to want a choice. */
    default List<String> sides() {
        return List.of();
    }

    /** Gives the name that a player goes by in this game if they have none of their own. */
    default Optional<String> defaultPlayerName() {
        return Optional.empty();
    }

    /** Settles the options with the player before a room is asked for, and gives any move to be made as it opens. */
    default Optional<Payload> prepare(SetupPrompts prompts) throws InterruptedException {
        prompts.askForChoices();
        return Optional.empty();
    }

    /** Says what may be typed. */
    List<String> help();

    /** Tells of an event. */
    List<String> describeEvent(Payload event, RoomView roomView);

    /** Tells the latest moves from the view, to someone who arrives or returns too late for their events. */
    default List<String> recap(RoomView roomView) {
        return List.of();
    }

    /** Takes note of the game that this one is a rematch of. */
    default void rematchOf(RoomView finished) {}

    /** Shows the game as it stands. */
    List<String> draw(RoomView roomView);

    /** Says whether an update is worth a picture, given the scene that was last drawn. */
    default boolean shouldRedraw(RoomView roomView, RoomView lastDrawn) {
        return true;
    }

    /** Says whether a move with these events is part of the setting up, which a replay opens after. */
    default boolean isSetup(List<Payload> events) {
        return false;
    }

    /** Lists what the player may choose from, to stand above the prompt. */
    default List<String> choices(RoomView roomView) {
        return List.of();
    }

    /** Says whether the prompt asks for words of the player's own, so that a command needs a slash before it. */
    default boolean asksForText(RoomView roomView) {
        return false;
    }

    /** Makes sense of a blank line. */
    default ParsedLine parseBlank(RoomView roomView) {
        return new ParsedLine.Partial();
    }

    /** Asks the player, who may move, for a line. */
    String prompt(RoomView roomView);

    /** Makes sense of a line that is not blank. Whether a move is legal is for the server to say. */
    ParsedLine parse(String line, RoomView roomView);
}
