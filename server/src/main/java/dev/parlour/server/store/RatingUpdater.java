package dev.parlour.server.store;

import dev.parlour.game.Score;
import dev.parlour.server.rating.RatedGame;
import dev.parlour.server.rating.Rating;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Updates ratings and high scores, inside the transaction that ends a game. */
final class RatingUpdater {
    private static final String IS_REGISTERED = "EXISTS (SELECT 1 FROM player WHERE id = ? AND name_key IS NOT NULL)";
    private static final String RATE = """
            INSERT INTO rating (player, game, ranked, rating, deviation, volatility, wins, draws, losses,
                last_rated, provisional_from, provisional)
            VALUES (?, ?, %s, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (player, game) DO UPDATE SET
                rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
                wins = rating.wins + excluded.wins, draws = rating.draws + excluded.draws,
                losses = rating.losses + excluded.losses, last_rated = excluded.last_rated,
                provisional_from = excluded.provisional_from, provisional = excluded.provisional""".formatted(IS_REGISTERED);
    private static final String KEEP_IF_BEST = """
            INSERT INTO score (player, game, category, level, ranked, cost, score, code, ended)
            VALUES (?, ?, ?, ?, %s, ?, ?, ?, ?)
            ON CONFLICT (player, game, category, level) DO UPDATE SET
                cost = excluded.cost, score = excluded.score, code = excluded.code, ended = excluded.ended
            WHERE score.cost > excluded.cost""".formatted(IS_REGISTERED);

    private RatingUpdater() {}

    /** Rates a game in which every seat is a person's. */
    static JournalEntry.Rated rate(Sql sql, RoomSummary summary, long date) {
        String game = summary.opened().terms().game();
        List<Integer> places =
                Objects.requireNonNull(Objects.requireNonNull(summary.ended()).places());
        List<String> ids = summary.people().stream().map(SeatedPlayer::id).toList();
        // This update only locks the players' rows, in case another node is ending another game of theirs.
        ids.stream().sorted().forEach(id -> sql.execute("UPDATE player SET bot = bot WHERE id = ?", id));
        List<RatedGame.Seat> seats = new ArrayList<>();
        for (int seat = 0; seat < ids.size(); seat++) {
            RoomSummary.Seat played = summary.seats().get(seat);
            seats.add(new RatedGame.Seat(
                    RatingReader.of(sql, ids.get(seat), date).getOrDefault(game, Rating.INITIAL),
                    Objects.requireNonNullElse(played.team(), seat),
                    places.get(seat),
                    played.forfeited() != null));
        }
        RatedGame rated = new RatedGame(seats);
        List<JournalEntry.Rerating> changes = new ArrayList<>();
        for (int seat = 0; seat < ids.size(); seat++) {
            String id = ids.get(seat);
            Optional<RatedGame.Change> change = rated.rate(seat);
            change.ifPresent(counted -> store(sql, id, game, counted, date));
            Rating before = seats.get(seat).rating();
            Rating after = change.map(RatedGame.Change::rating).orElse(before);
            changes.add(new JournalEntry.Rerating(
                    after.shown(), after.shown() - before.shown(), RatingReader.provisionalFlag(after)));
        }
        return new JournalEntry.Rated(changes);
    }

    private static void store(Sql sql, String playerId, String game, RatedGame.Change change, long date) {
        Rating after = change.rating();
        sql.execute(
                RATE,
                playerId,
                game,
                playerId,
                after.rating(),
                after.deviation(),
                after.volatility(),
                change.verdict() == RatedGame.Verdict.WIN ? 1 : 0,
                change.verdict() == RatedGame.Verdict.DRAW ? 1 : 0,
                change.verdict() == RatedGame.Verdict.LOSS ? 1 : 0,
                date,
                date + after.idleUntilProvisional().toMillis(),
                after.isProvisional());
    }

    /** Keeps the winner's score, if there is one and it is their best. */
    static void score(Sql sql, String room, RoomSummary summary, long date) {
        Score score = summary.score();
        Integer seat = Objects.requireNonNull(summary.ended()).winner();
        SeatedPlayer winner = seat == null ? null : summary.players().get(seat);
        if (score == null || winner == null || winner.isServerBot()) {
            return;
        }
        String game = summary.opened().terms().game();
        String level = summary.players().stream()
                .filter(Objects::nonNull)
                .map(SeatedPlayer::level)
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
        long cost = score.fewerIsBetter() ? score.value() : -score.value();
        sql.execute(
                KEEP_IF_BEST, winner.id(), game, score.category(), level, winner.id(), cost, score.value(), room, date);
    }
}
