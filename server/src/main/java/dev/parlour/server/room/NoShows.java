package dev.parlour.server.room;

import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out who loses a tournament's game by not coming to it, and when. It is for a room that is still waiting. */
final class NoShows {
    private final RoomState state;
    private final ConnectedPeers connected;
    private final TournamentGame game;

    NoShows(RoomState state, ConnectedPeers connected, TournamentGame game) {
        this.state = state;
        this.connected = connected;
        this.game = game;
    }

    /** Gives those who lose at the {@link #deadline}. One who came and went beats one who never came. */
    List<Integer> seats() {
        List<Integer> neverCame = state.seats().where(seat -> connected.awaits(seat, state));
        return neverCame.isEmpty() ? connected.missingPlayers(state) : neverCame;
    }

    /** While both are missing the room waits for the later of them, who would win by coming. */
    long deadline() {
        return seats().stream().mapToLong(this::awaitedUntil).max().orElse(ForfeitRules.NEVER);
    }

    /** Gives by seat the milliseconds that a missing player has left, or null if nobody is missing. */
    @Nullable
    List<@Nullable Long> forfeitIn(long now) {
        List<Integer> missing = connected.missingPlayers(state);
        List<@Nullable Long> left = new ArrayList<>();
        for (int seat = 0; seat < state.seats().size(); seat++) {
            left.add(missing.contains(seat) ? Math.max(0, awaitedUntil(seat) - now) : null);
        }
        return missing.isEmpty() ? null : left;
    }

    /** A lost connection or a restart begins the wait again, or the last minute of a correspondence game's wait. */
    private long awaitedUntil(int seat) {
        long wait = waitFor(seat).toMillis();
        long toReturn = Math.min(wait, Timeouts.NO_SHOW.toMillis());
        return Math.max(state.waitingSince() + wait, connected.goneSince(seat) + toReturn);
    }

    private Duration waitFor(int seat) {
        TimeControl clock = state.terms().clock();
        if (clock != null && state.terms().correspondence()) {
            return Duration.ofSeconds(clock.initial());
        }
        if (game.missedLast().contains(seat)) {
            return Timeouts.NO_SHOW_AGAIN;
        }
        return state.seats().player(seat).isProgram() ? Timeouts.PROGRAM_NO_SHOW : Timeouts.NO_SHOW;
    }
}
