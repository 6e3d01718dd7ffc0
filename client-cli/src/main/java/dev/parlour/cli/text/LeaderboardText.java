package dev.parlour.cli.text;

import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lays out leaderboards and players' pages as lines. */
public final class LeaderboardText {
    private LeaderboardText() {}

    public static List<String> leaderboard(Leaderboard board) {
        List<String> lines = new ArrayList<>();
        lines.add(
                board.ratings().isEmpty() && board.page() == 1
                        ? "No registered player has a rating in " + board.game() + " yet."
                        : "Ratings in " + board.game());
        board.ratings()
                .forEach(p -> lines.add(row(
                        p.rank(),
                        p.name(),
                        p.bot(),
                        PlayerLabels.rating(p.rating(), p.provisional()),
                        "after " + p.games() + (p.games() == 1 ? " game" : " games"))));
        if (board.ratings().stream().anyMatch(p -> Boolean.TRUE.equals(p.provisional()))) {
            lines.add(PlayerLabels.PROVISIONAL);
        }
        for (Leaderboard.ScoreTable table : board.scores()) {
            String against = RoomText.opponents(table.level());
            lines.add("Best wins: " + table.category() + ", against " + against);
            table.best()
                    .forEach(w -> lines.add(row(
                            w.rank(), w.name(), w.bot(), String.valueOf(w.score()), table.unit() + "  " + w.room())));
        }
        return lines;
    }

    public static List<String> profile(Profile profile) {
        List<String> lines = new ArrayList<>();
        for (Profile.Standing s : profile.ratings()) {
            lines.add(s.game() + ": rated " + PlayerLabels.rating(s.rating(), s.provisional()) + "; won " + s.wins()
                    + ", drawn " + s.draws() + ", lost " + s.losses());
        }
        lines.add(profile.games().isEmpty() ? "No finished games yet." : "Games (see one with parlour replay CODE)");
        profile.games().forEach(game -> lines.add("  " + game.room() + "  " + summary(game)));
        return lines;
    }

    private static String summary(Listing game) {
        return game.game() + ", " + RoomText.lineUp(game) + ": "
                + ResultText.winners(game).orElse("no winner");
    }

    private static String row(int rank, String name, boolean bot, String figure, String note) {
        return String.format(
                Locale.ROOT, "%4d. %-30s %5s %s", rank, name + PlayerLabels.kind(false, bot), figure, note);
    }
}
