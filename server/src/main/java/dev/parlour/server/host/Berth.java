package dev.parlour.server.host;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Refusal;
import java.util.concurrent.Semaphore;

/** One room's place among the worlds in memory, if it needs one. */
final class Berth {

    private final Semaphore places;
    private boolean held;

    Berth(Semaphore places) {
        this.places = places;
    }

    /** Makes sure of a place for a room of these rules, and hands them on. */
    synchronized Rules take(Rules rules) {
        if (rules.ticks() && !held) {
            held = places.tryAcquire();
            if (!held) {
                throw new Refusal(
                        ErrorCode.SERVER_FULL, "The server has no room for another world. Try again in a few minutes.");
            }
        }
        return rules;
    }

    synchronized void giveUp() {
        if (held) {
            held = false;
            places.release();
        }
    }
}
