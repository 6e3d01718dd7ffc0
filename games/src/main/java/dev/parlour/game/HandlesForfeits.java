package dev.parlour.game;

/**
 * A {@link Game} of more than two seats that goes on without a player who resigns, runs out of time or stays away.
 * With two seats, a forfeit always ends the game.
 */
public interface HandlesForfeits<S> {

    /** Puts a seat out of the game, so that it is never to move again. It must not give a refusal. */
    Step<S> onForfeit(S state, int seat, Dice dice);

    /** Says whether a seat is out, by a forfeit or by the rules. Its player may then leave with no effect. */
    boolean isOut(S state, int seat);
}
