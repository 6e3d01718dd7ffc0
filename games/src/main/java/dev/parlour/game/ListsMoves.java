package dev.parlour.game;

import java.util.List;

/**
 * A {@link Game} that can list a seat's legal moves. Clients can then play it without a user interface of its own, and
 * unless it {@link HasBots has bots}, it gets one that moves at random.
 */
public interface ListsMoves<M, V> {

    /** Lists the legal moves of a seat that may move. It sees only that seat's view, so it cannot leak secrets. */
    List<M> legalMoves(V view, int seat);
}
