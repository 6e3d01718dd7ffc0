package dev.parlour.game;

import java.util.List;

/**
 * A {@link Game} that can list a seat's moves. It then needs no screen of its own to be played, and unless it {@link
 * HasBots has bots}, it gets one that moves at random.
 */
public interface ListsMoves<M, V> {

    /** Lists the moves of a seat that may move. It is given that seat's view, so the list can give nothing away. */
    List<M> legalMoves(V view, int seat);
}
