package dev.parlour.match;

import dev.parlour.game.Status;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a replay is a game that could have been played, with the dice that the server committed to.
 * The first release's manual names this class, so it keeps its name.
 */
public final class Audit {
    private Audit() {}

    /**
     * Checks the seed, every move and, unless the replay is truncated, the result.
     *
     * @throws BadReplayException naming the first fault
     */
    public static void verify(Replay replay, Catalog catalog) {
        Seed seed = ReplayPlayback.seed(replay);
        Result result = replay.result();
        if (!seed.commitment().equalsIgnoreCase(replay.commitment())) {
            throw new BadReplayException("The seed does not match the commitment.");
        }
        if (!seed.hex().equalsIgnoreCase(result.seed())) {
            throw new BadReplayException("The result's seed is not the game's seed.");
        }
        ReplayPlayback playback = new ReplayPlayback(replay, catalog);
        Match last = playback.advanceTo(playback.length() - 1).match();
        if (Boolean.TRUE.equals(replay.truncated())) {
            return; // The moves that led to the result were not kept.
        }
        Status.Over over = last.result();
        if (over != null) {
            if (!Objects.equals(over.winner(), result.winner())
                    || !over.reason().equals(result.reason())) {
                throw new BadReplayException("The result is wrong: the record says %s, but the moves lead to %s."
                        .formatted(verdict(result.winner(), result.reason()), verdict(over.winner(), over.reason())));
            }
            if (result.places() != null && !result.places().equals(over.places())) {
                throw new BadReplayException("The places are wrong: the record says %s, but the moves lead to %s."
                        .formatted(result.places(), over.places()));
            }
        } else if (!couldEndEarly(replay, last)) {
            throw new BadReplayException(
                    "The result is impossible: " + verdict(result.winner(), result.reason()) + ".");
        }
    }

    private static boolean couldEndEarly(Replay replay, Match last) {
        Integer winner = replay.result().winner();
        int seats = replay.players().size();
        if (winner != null && (winner < 0 || winner >= seats)) {
            return false;
        }
        String reason = replay.result().reason();
        List<Integer> places = replay.result().places();
        if (places != null
                && (places.size() != seats
                        || !Status.ranked(places, reason).equals(new Status.Over(winner, reason, places)))) {
            return false;
        }
        return switch (reason) {
            case Result.AGREED, Result.ABORTED, Result.EXPIRED -> winner == null;
            // Any winner passes, since earlier releases gave the win even to a seat that could not have won.
            case Result.RESIGNED, Result.ABANDONED ->
                winner != null || seats != 2 || !last.winsByForfeit(0, reason) || !last.winsByForfeit(1, reason);
            // Only a seat that had to move can have run out of time.
            case Result.TIMEOUT -> last.toMove().stream().anyMatch(seat -> !seat.equals(winner));
            default ->
                throw new BadReplayException(
                        "The end is missing: the result says %s, but after %d moves the game goes on."
                                .formatted(
                                        verdict(winner, reason), replay.moves().size()));
        };
    }

    private static String verdict(@Nullable Integer winner, String reason) {
        return (winner == null ? "no winner" : "a win for seat " + winner) + " (" + reason + ")";
    }
}
