package dev.parlour.cli.text;

import dev.parlour.cli.room.Ranking;
import dev.parlour.cli.room.RoomView;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sentences about how a game ended, for any number of seats. */
public final class ResultText {
    private ResultText() {}

    /** Says in a few words why a game ended. */
    public static String reason(String game, int seats, Result result) {
        // Only between two seats can a forfeit be drawn.
        boolean drawn = result.winner() == null && seats == 2;
        String because = ", but the other side could not win";
        return switch (result.reason()) {
            case Result.RESIGNED -> drawn ? "resigned" + because : "by resignation";
            case Result.AGREED -> "by agreement";
            case Result.ABANDONED -> drawn ? "abandoned" + because : "away too long";
            case Result.NO_SHOW -> result.winner() == null ? "neither player came" : "the loser did not come";
            case Result.ABORTED -> "called off";
            case Result.EXPIRED -> "left alone too long";
            case Result.TIMEOUT ->
                new Ranking(result).winners().isEmpty()
                        ? GameTextResource.reason(game, "timeout_draw", "timeout")
                        : "on time";
            default ->
                GameTextResource.reason(game, result.reason(), result.reason().replace('_', ' '));
        };
    }

    /** Tells the result as it concerns the viewer, such as "Game over: you and Ben win (target reached)!". */
    public static String sentence(Result result, RoomView roomView) {
        Room room = roomView.room();
        String reason = " (" + reason(room.game(), room.players().size(), result) + ")";
        Ranking ranking = new Ranking(result);
        List<Integer> winners = ranking.winners();
        if (result.reason().equals(Result.NO_SHOW) && winners.size() == 1) {
            int absent = 1 - winners.get(0);
            reason = " (" + (roomView.isMine(absent) ? "you" : roomView.name(absent)) + " did not come in time)";
        }
        if (winners.isEmpty()) {
            boolean undecided =
                    List.of(Result.ABORTED, Result.EXPIRED, Result.NO_SHOW).contains(result.reason());
            return (undecided ? "Game over, with no result" : "Game over: a draw") + reason + ".";
        }
        List<String> others = winners.stream()
                .filter(seat -> !roomView.isMine(seat))
                .map(roomView::name)
                .toList();
        Integer own = room.seat();
        if (own != null && winners.contains(own)) {
            return "Game over: "
                    + PlayerLabels.few(
                            Stream.concat(Stream.of("you"), others.stream()).toList()) + " win" + reason + "!";
        }
        String standing = "";
        if (own != null) {
            Stream<@Nullable Integer> teams =
                    room.players().stream().map(player -> player == null ? null : player.team());
            standing = ranking.isGraded() ? "you are " + place(ranking, own, teams) + "; " : "you lose; ";
        }
        return "Game over: " + standing + PlayerLabels.few(others) + (others.size() == 1 ? " wins" : " win") + reason
                + ".";
    }

    /** Lists everyone by place, if there is more to tell than who won. */
    public static List<String> standings(Result result, RoomView roomView) {
        Ranking ranking = new Ranking(result);
        return ranking.isGraded()
                ? IntStream.range(0, ranking.places().size())
                        .boxed()
                        .sorted(Comparator.comparing(ranking.places()::get))
                        .map(seat -> "  " + ranking.ordinal(seat) + "  " + roomView.name(seat))
                        .toList()
                : List.of();
    }

    /** Says how a listed game stands for the player whose list it is, such as "You won" or "2nd of 5". */
    public static String outcome(Listing room) {
        Result result = room.result();
        if (result == null) {
            return room.status() == RoomStatus.WAITING ? "Waiting" : "Unfinished";
        }
        if (result.reason().equals(Result.ABORTED)) {
            return "Called off";
        }
        Ranking ranking = new Ranking(result);
        Integer own = room.seat();
        if (own == null || ranking.winners().isEmpty()) {
            return winners(room).orElse("No winner");
        }
        if (ranking.winners().contains(own)) {
            return "You won";
        }
        Stream<@Nullable Integer> teams = room.players().stream().map(player -> player == null ? null : player.team());
        return ranking.isGraded() ? place(ranking, own, teams) : "You lost";
    }

    /** Says who won a listed game, if anyone did. */
    public static Optional<String> winners(Listing room) {
        Result result = room.result();
        List<String> names = (result == null ? List.<Integer>of() : new Ranking(result).winners())
                .stream()
                        .map(room.players()::get)
                        .filter(Objects::nonNull)
                        .map(Participant::name)
                        .toList();
        return names.isEmpty() ? Optional.empty() : Optional.of(PlayerLabels.few(names) + " won");
    }

    /** Partners count as one side. */
    private static String place(Ranking ranking, int seat, Stream<@Nullable Integer> teams) {
        long sides = teams.filter(Objects::nonNull).distinct().count();
        return ranking.ordinal(seat) + " of " + (sides == 0 ? ranking.places().size() : sides);
    }
}
