package dev.parlour.game;

/**
 * A {@link Game} with secrets that can guess at them. Unless it {@link HasBots has bots}, it gets {@code normal} and
 * {@code hard} ones, which search over many such guesses. {@link GameContract} uses them to look for leaks in its views.
 */
public interface DealsStates<S, M, V> extends ListsMoves<M, V> {
    /**
     * Makes up a state of which this seat would have this view, and draws all that the view hides from the dice. It is
     * called for any seat of a game that is not over. A bot calls it for every playout, so it should be quick.
     */
    S dealState(V view, int seat, Dice dice);
}
