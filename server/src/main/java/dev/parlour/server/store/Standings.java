package dev.parlour.server.store;

import dev.parlour.game.Score;
import dev.parlour.server.rating.Rating;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jdbi.v3.core.Handle;

/** What a finished game does to ratings and high scores, inside the transaction that ends it. */
final class Standings {
    private static final String IS_REGISTERED =
            "EXISTS (SELECT 1 FROM player WHERE id = :player AND name_key IS NOT NULL)";

    private Standings() {}

    /** Rates a game between two, as a rating period of its own. */
    static Entry.Rated rate(Handle sql, Summary summary) {
        String game = summary.opened().terms().game();
        Integer winner = Objects.requireNonNull(summary.ended()).winner();
        List<Entrant> players = summary.people();
        List<Rating> before =
                players.stream().map(player -> rating(sql, player.id(), game)).toList();
        List<Entry.Rerating> changes = new ArrayList<>();
        for (int seat = 0; seat < players.size(); seat++) {
            int wins = winner != null && winner == seat ? 1 : 0;
            int draws = winner == null ? 1 : 0;
            Rating after =
                    before.get(seat).after(List.of(new Rating.Outcome(before.get(1 - seat), wins + draws / 2.0)));
            sql.createUpdate("""
                            INSERT INTO rating (player, game, ranked, rating, deviation, volatility, wins, draws, losses)
                            VALUES (:player, :game, <ranked>, :rating, :deviation, :volatility, :wins, :draws, :losses)
                            ON CONFLICT (player, game) DO UPDATE SET
                                rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
                                wins = rating.wins + excluded.wins, draws = rating.draws + excluded.draws,
                                losses = rating.losses + excluded.losses""")
                    .define("ranked", IS_REGISTERED)
                    .bind("player", players.get(seat).id())
                    .bind("game", game)
                    .bind("rating", after.rating())
                    .bind("deviation", after.deviation())
                    .bind("volatility", after.volatility())
                    .bind("wins", wins)
                    .bind("draws", draws)
                    .bind("losses", 1 - wins - draws)
                    .execute();
            changes.add(new Entry.Rerating(
                    after.shown(), after.shown() - before.get(seat).shown()));
        }
        return new Entry.Rated(changes);
    }

    /** Keeps the winner's score, if there is one and it is their best. */
    static void score(Handle sql, String room, Summary summary, long date) {
        Score score = summary.score();
        Integer seat = Objects.requireNonNull(summary.ended()).winner();
        Entrant winner = seat == null ? null : summary.seats().get(seat);
        if (score == null || winner == null || winner.house()) {
            return;
        }
        String game = summary.opened().terms().game();
        String level = summary.seats().stream()
                .filter(Objects::nonNull)
                .map(Entrant::level)
                .filter(Objects::nonNull)
                .map(Enum::name)
                .findAny()
                .orElse("");
        sql.execute(
                "INSERT INTO score_table (game, category, level, unit) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                game,
                score.category(),
                level,
                score.unit());
        sql.createUpdate("""
                        INSERT INTO score (player, game, category, level, ranked, cost, score, code, ended)
                        VALUES (:player, :game, :category, :level, <ranked>, :cost, :score, :code, :ended)
                        ON CONFLICT (player, game, category, level) DO UPDATE SET
                            cost = excluded.cost, score = excluded.score, code = excluded.code, ended = excluded.ended
                        WHERE score.cost > excluded.cost""")
                .define("ranked", IS_REGISTERED)
                .bind("player", winner.id())
                .bind("game", game)
                .bind("category", score.category())
                .bind("level", level)
                .bind("cost", score.fewerIsBetter() ? score.value() : -score.value())
                .bind("score", score.value())
                .bind("code", room)
                .bind("ended", date)
                .execute();
    }

    private static Rating rating(Handle sql, String player, String game) {
        return sql.select(
                        "SELECT rating, deviation, volatility FROM rating WHERE player = ? AND game = ?", player, game)
                .map((row, context) -> new Rating(row.getDouble(1), row.getDouble(2), row.getDouble(3)))
                .findOne()
                .orElse(Rating.UNPROVEN);
    }
}
