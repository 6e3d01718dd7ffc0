package dev.parlour.match;

import dev.parlour.game.Budget;
import dev.parlour.protocol.Payload;

/** A {@link dev.parlour.game.Bot} with its types hidden behind payloads. */
public interface PayloadBot {

    /** Chooses a move. */
    Payload move(Payload view, int seat, Budget budget);

    /** Shows the bot the last view of a game. */
    void gameOver(Payload view, int seat);
}
