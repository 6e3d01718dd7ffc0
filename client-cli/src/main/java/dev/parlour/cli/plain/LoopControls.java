package dev.parlour.cli.plain;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/** What a typed line can ask of the plain client's loop. */
interface LoopControls {
    void send(ClientMessage request);

    /** Prints a line, and then the prompt again. */
    void reply(String text);

    /** Returns whether any request is unanswered. */
    boolean awaitsAnswer();

    /** Returns the player's place in the queue, until it has led to a room. */
    ServerMessage.@Nullable Queued queued();

    /** Notes that the player has offered a rematch, and is not to be asked again meanwhile. */
    void awaitRematch();

    /** Ends the game's loop, perhaps to set up {@code another} game of the same kind. */
    void quit(boolean another);

    /** Leaves the room or the queue for a game that waits for the player. */
    void goTo(EntryRequest entry);
}
