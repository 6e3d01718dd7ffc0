package dev.parlour.cli.text;

import dev.parlour.protocol.Result;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Game;
import dev.parlour.protocol.Tournament.Outcome;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.TournamentList;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sentences about a tournament and its games. {@link StandingsText} and {@link CrossTableText} have the tables. */
public final class TournamentText {
    private TournamentText() {}

    /** Returns "round robin" or "Swiss". */
    public static String format(Tournament.Format format) {
        return format == Tournament.Format.SWISS ? "Swiss" : "round robin";
    }

    /** Returns such as "Swiss in chess, run by Anne. 5 min each, rated." */
    public static String terms(Tournament tournament) {
        return RoomText.label(format(tournament.format())) + " in " + tournament.game() + ", run by "
                + tournament.creator() + ". "
                + RoomText.terms(tournament.options(), tournament.clock(), tournament.rated()) + ".";
    }

    /** Says how far a tournament has come and, at its end, who won. */
    public static String progress(Tournament tournament) {
        String stage = RoomText.label(
                stage(tournament.status(), tournament.cancelled(), tournament.round(), tournament.rounds()));
        return switch (tournament.status()) {
            case OPEN -> stage + ", with " + count(tournament.standings().size(), "entrant") + ".";
            case PLAYING -> {
                int live = liveGames(tournament).size();
                yield stage + (live == 0 ? "." : ", with " + count(live, "game") + " in play.");
            }
            case OVER -> Boolean.TRUE.equals(tournament.cancelled()) ? stage + "." : stage + ending(tournament);
        };
    }

    /** Describes a listed tournament but for its name, such as "chess, Swiss, 12 entrants, round 2 of 4". */
    public static String summary(TournamentList.Item item) {
        return String.join(
                ", ",
                item.game(),
                format(item.format()),
                count(item.entrants(), "entrant"),
                stage(item.status(), item.cancelled(), item.round(), item.rounds()));
    }

    public static List<Game> liveGames(Tournament tournament) {
        return tournament.games().stream()
                .filter(game -> game.room() != null && game.result() == null)
                .toList();
    }

    /** Returns such as "Round 2: Anne v Ben, 1-0 (checkmate)". */
    public static String game(Tournament tournament, Game game) {
        Outcome result = game.result();
        return "Round " + game.round() + ": " + game.players().get(0).name() + " v "
                + game.players().get(1).name() + ", "
                + (result == null ? "in play" : outcome(tournament.game(), result));
    }

    /** Writes points with no needless decimals: 3, 2.5 or 4.25. */
    public static String points(double points) {
        return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
    }

    private static String outcome(String game, Outcome result) {
        String reason = Boolean.TRUE.equals(result.forfeit())
                ? "forfeit"
                : ResultText.reason(game, 2, new Result(result.winner(), result.reason(), ""));
        return points(result.points().get(0)) + "-" + points(result.points().get(1)) + " (" + reason + ")";
    }

    /** Returns such as "open for entries" or "round 2 of 4". */
    public static String stage(
            Tournament.Status status, @Nullable Boolean cancelled, int round, @Nullable Integer rounds) {
        return switch (status) {
            case OPEN -> "open for entries";
            case PLAYING -> "round " + Math.max(1, round) + (rounds == null ? "" : " of " + rounds);
            case OVER -> Boolean.TRUE.equals(cancelled) ? "cancelled" : "over";
        };
    }

    private static String ending(Tournament tournament) {
        boolean early = tournament.rounds() != null && tournament.round() < tournament.rounds();
        return winners(tournament) + "."
                + (early ? " It ended after round " + tournament.round() + ", as too few were left to pair." : "");
    }

    private static String winners(Tournament tournament) {
        List<String> names = tournament.standings().stream()
                .filter(standing -> standing.place() == 1)
                .map(Standing::name)
                .toList();
        return names.isEmpty()
                ? ""
                : ": " + PlayerLabels.few(names) + (names.size() == 1 ? " won" : " share first place");
    }

    /** Returns such as "1 round" or "3 rounds". */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
