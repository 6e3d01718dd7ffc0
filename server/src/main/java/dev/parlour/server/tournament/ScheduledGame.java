package dev.parlour.server.tournament;

import dev.parlour.protocol.Tournament.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of a tournament. It is paired, then called, then opened in a room, and then decided. If a player withdraws
 * before it is called, it is decided at once.
 *
 * @param number from 1, in the schedule's order
 * @param entrants their numbers, by seat
 * @param calledAt when it became the next game of both players, in milliseconds since 1970
 */
public record ScheduledGame(
        int number,
        int round,
        List<Integer> entrants,
        @Nullable Long calledAt,
        @Nullable String room,
        @Nullable Outcome outcome) {

    boolean isWaiting() {
        return calledAt == null && outcome == null;
    }

    /** Says whether the game keeps its players from any other, with or without a room yet. */
    boolean isCurrent() {
        return calledAt != null && outcome == null;
    }

    boolean isLive() {
        return room != null && outcome == null;
    }

    ScheduledGame called(long date) {
        return new ScheduledGame(number, round, entrants, date, room, outcome);
    }

    ScheduledGame opened(String code) {
        return new ScheduledGame(number, round, entrants, calledAt, code, outcome);
    }

    ScheduledGame decided(Outcome result) {
        return new ScheduledGame(number, round, entrants, calledAt, room, result);
    }
}
