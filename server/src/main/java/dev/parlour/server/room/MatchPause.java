package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;

/**
 * Pauses a real-time match while its players cannot steer: after it has been loaded or has stalled, until they are all
 * back, and whenever none of them is connected. It goes on after a countdown.
 */
final class MatchPause {
    private static final long COUNTDOWN_MILLIS = 3_000;

    private enum Phase {
        RUNNING,
        WAITING_FOR_PLAYERS,
        COUNTING_DOWN
    }

    private final RoomState state;
    private final ConnectedPeers connected;
    private Phase phase = Phase.RUNNING;
    private long resumesAt;

    MatchPause(RoomState state, ConnectedPeers connected) {
        this.state = state;
        this.connected = connected;
    }

    void pause() {
        if (applies()) {
            phase = Phase.WAITING_FOR_PLAYERS;
        }
    }

    /** Follows the time and who is connected, and says whether that changed anything. */
    boolean update(long now) {
        if (!applies()) {
            return false;
        }
        int here = 0;
        int away = 0;
        for (int seat : state.seats().people()) {
            if (state.isInPlay(seat)) {
                here += connected.at(seat) != null ? 1 : 0;
                away += connected.at(seat) == null ? 1 : 0;
            }
        }
        Phase before = phase;
        if (away > 0 && here == 0) {
            phase = Phase.WAITING_FOR_PLAYERS;
        } else if (phase == Phase.WAITING_FOR_PLAYERS && away == 0) {
            phase = Phase.COUNTING_DOWN;
            resumesAt = now + COUNTDOWN_MILLIS;
        } else if (phase == Phase.COUNTING_DOWN && now >= resumesAt) {
            phase = Phase.RUNNING;
            state.restartTurns(now);
        }
        return phase != before;
    }

    /** Says whether the game would tick, were it not paused. */
    boolean isPaused() {
        return phase != Phase.RUNNING && applies() && state.match().ticksPerSecond() > 0;
    }

    /** Gives the time at which the countdown ends. */
    long deadline() {
        return phase == Phase.COUNTING_DOWN && applies() ? resumesAt : ForfeitRules.NEVER;
    }

    private boolean applies() {
        return state.policy().isSteered() && state.status() == RoomStatus.PLAYING;
    }
}
