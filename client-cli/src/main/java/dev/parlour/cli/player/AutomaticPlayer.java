package dev.parlour.cli.player;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;

/** A bot or an external program. A game calls {@link #prepare}, {@link #begin}, the moves and {@link #end}, in turn. */
public interface AutomaticPlayer {
    /** Does any slow start-up work. It is called before a seat is taken, while no clock runs. */
    default void prepare() throws ForfeitException, InterruptedException {}

    /** Learns the options of the game in which it now has a seat. */
    default void begin(Payload options) {}

    /** Chooses a move for the room's seat, which is one of those to move in the update. */
    Payload move(Room room, Update update) throws ForfeitException, InterruptedException;

    /** Says whether an input that has been sent need not be sent again in this view, because it still holds. */
    default boolean isInEffect(Payload view, int seat, Payload input) {
        return false;
    }

    /** Shows the last view of a game. */
    default void gameOver(Payload view, int seat) {}

    /** Returns the forfeit for a move that the rules refused, or stops the command if the fault is Parlour's own. */
    ForfeitException refused(Payload move, String why);

    /** Releases the game's resources, however it ended. It may be called more than once. */
    default void end() {}
}
