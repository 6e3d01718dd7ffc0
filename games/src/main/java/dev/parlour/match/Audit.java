package dev.parlour.match;

import dev.parlour.game.Status;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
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
        checkTeams(replay, last.teams());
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
            if (!Objects.equals(placesClaimed(result, last), over.places())) {
                throw new BadReplayException("The places are wrong: the record says %s, but the moves lead to %s."
                        .formatted(Objects.toString(result.places(), "none"), over.places()));
            }
        } else if (!couldEndEarly(replay, last)) {
            throw new BadReplayException(
                    "The result is impossible: " + verdict(result.winner(), result.reason()) + ".");
        } else if (result.places() != null && !couldBePlacedEarly(replay, last, result.places())) {
            throw new BadReplayException(
                    "The places " + result.places() + " are impossible for this end (" + result.reason() + ").");
        }
    }

    private static void checkTeams(Replay replay, Teams teams) {
        for (int seat = 0; seat < Math.min(teams.seats(), replay.players().size()); seat++) {
            Participant player = replay.players().get(seat);
            if (player != null && player.team() != null && !player.team().equals(teams.shown(seat))) {
                throw new BadReplayException("The rules do not put seat " + seat + " in team " + player.team() + ".");
            }
        }
    }

    /** Earlier releases stored no places. Their results say that the winner, if any, is first and all others level. */
    private static @Nullable List<Integer> placesClaimed(Result result, Match last) {
        return result.places() != null
                ? result.places()
                : Teams.none(last.teams().seats())
                        .complete(new Status.Over(result.winner(), result.reason()))
                        .places();
    }

    /** An end from outside the rules puts whole teams last, among them those that are out, and leaves the rest level. */
    private static boolean couldBePlacedEarly(Replay replay, Match last, List<Integer> places) {
        Result result = replay.result();
        Teams teams = last.teams();
        if (places.size() != teams.seats()) {
            return false;
        }
        int lastPlace = Collections.max(places);
        List<Integer> losers = IntStream.range(0, teams.seats())
                .filter(seat -> places.get(seat) == lastPlace)
                .boxed()
                .toList();
        List<Integer> out = IntStream.range(0, teams.seats())
                .filter(seat -> IntStream.range(0, teams.seats())
                        .filter(other -> teams.together(seat, other))
                        .allMatch(last::isOut))
                .boxed()
                .toList();
        if (!losers.containsAll(out)
                || !teams.lostBy(losers, result.reason())
                        .equals(new Status.Over(result.winner(), result.reason(), places))) {
            return false;
        }
        return switch (result.reason()) {
            case Result.ABORTED, Result.EXPIRED -> false;
            case Result.AGREED -> places.equals(teams.lostBy(out, Result.AGREED).places());
            case Result.TIMEOUT ->
                last.toMove().stream().anyMatch(losers::contains)
                        || losers.stream().anyMatch(last::isOut);
            default -> true;
        };
    }

    private static boolean couldEndEarly(Replay replay, Match last) {
        Integer winner = replay.result().winner();
        int seats = replay.players().size();
        if (winner != null && (winner < 0 || winner >= seats)) {
            return false;
        }
        String reason = replay.result().reason();
        return switch (reason) {
            case Result.AGREED, Result.ABORTED, Result.EXPIRED -> winner == null;
            case Result.NO_SHOW -> replay.moves().isEmpty();
            // Any winner passes, since earlier releases gave the win even to a seat that could not have won.
            case Result.RESIGNED, Result.ABANDONED ->
                winner != null || seats != 2 || !last.winsByForfeit(0, reason) || !last.winsByForfeit(1, reason);
            // Only a seat that had to move can have run out of time, and the rules may then have put it out.
            case Result.TIMEOUT ->
                IntStream.range(0, last.teams().seats()).anyMatch(last::isOut)
                        || last.toMove().stream().anyMatch(seat -> !seat.equals(winner));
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
