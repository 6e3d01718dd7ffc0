package dev.parlour.cli.player;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;

/** A player. Each game is a {@link #prepare}, a {@link #begin}, some moves and an {@link #end}, one call at a time. */
public interface AutomaticPlayer {
    /** Does all that is slow in getting ready for a game. It comes before a seat is taken, while no clock runs. */
    default void prepare() throws ForfeitException, InterruptedException {}

    /** Learns the options of the game in which it now has a seat. */
    default void begin(Payload options) {}

    /** Chooses a move for the room's seat, which is one of those to move in the update. */
    Payload move(Room room, Update update) throws ForfeitException, InterruptedException;

    /** Shows the last view of a game. */
    default void gameOver(Payload view, int seat) {}

    /** Gives the forfeit for a move that the rules refused, or stops the command if the fault is Parlour's own. */
    ForfeitException refused(Payload move, String why);

    /** Lets go of whatever the game needed, however it ended. Calling it again does no harm. */
    default void end() {}
}
