package dev.parlour.server.store;

import java.time.Duration;

/** How far a challenge has come. The names are stored. */
public enum ChallengeState {
    /** It is within the limits, and its room is being opened. */
    CLAIMED(Duration.ofMinutes(1)),
    UNANSWERED(Duration.ZERO),
    /** The challenged player has joined, and the room waits for both to be there. */
    ACCEPTED(Duration.ZERO),
    STARTED(Duration.ZERO),
    /** It has been declined, and the challenger has yet to hear of that. */
    DECLINED_UNSEEN(Duration.ofMinutes(10)),
    DECLINED(Duration.ofMinutes(10)),
    /** The challenger has cancelled it, or it has lapsed. */
    WITHDRAWN(Duration.ofMinutes(1));

    /** How long a challenge with no waiting room still counts against the limits, once it has come to this state. */
    final Duration counts;

    ChallengeState(Duration counts) {
        this.counts = counts;
    }

    public boolean isOpen() {
        return this == CLAIMED || this == UNANSWERED || this == ACCEPTED;
    }
}
