package dev.parlour.game;

/**
 * A game with nothing hidden: everyone sees the whole state, which must therefore be a record like any view. Unless it
 * {@link HasBots has bots}, it gets three: one that moves at random, and Monte Carlo tree search at two strengths.
 */
public interface OpenGame<O, S, M> extends Game<O, S, M, S>, ListsMoves<M, S> {

    @Override
    default S view(S state, Viewer viewer) {
        return state;
    }
}
