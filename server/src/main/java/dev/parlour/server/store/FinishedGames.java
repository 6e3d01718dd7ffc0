package dev.parlour.server.store;

import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists finished games. A guest who has registered since, and a signed-in player, have their present names. */
final class FinishedGames {
    private record Row(Listing listing, @Nullable String players) {
        static Row read(ResultSet row) throws SQLException {
            return new Row(PublicQueries.listing(row), row.getString("players"));
        }
    }

    private final Database database;

    FinishedGames(Database database) {
        this.database = database;
    }

    Optional<Listing> withCode(Sql sql, String code) {
        return sql.first("SELECT listing, players FROM game WHERE code = ?", Row::read, code)
                .map(row -> listing(sql, row, null));
    }

    /** Gives a page of a player's games, newest first, each with that player's seat. */
    List<Listing> playedBy(Sql sql, String playerId, Pagination page) {
        String query = """
                SELECT listing, players
                FROM (SELECT code, ended FROM played WHERE player = ? ORDER BY ended DESC, code DESC LIMIT ? OFFSET ?) page
                JOIN game USING (code) ORDER BY ended DESC, code DESC""";
        return sql.select(query, Row::read, playerId, page.limit(), page.offset()).stream()
                .map(row -> listing(sql, row, playerId))
                .toList();
    }

    /** Copies a listing with these players, and with the seat of the player whose history it is in. */
    static Listing with(Listing listing, List<@Nullable Participant> players, @Nullable Integer seat) {
        return new Listing(
                listing.room(),
                listing.game(),
                listing.options(),
                listing.clock(),
                listing.rated(),
                listing.status(),
                listing.date(),
                players,
                listing.result(),
                seat);
    }

    static Participant renamed(Participant was, String name, boolean guest) {
        return renamed(was, name, guest, null);
    }

    private static Participant renamed(Participant was, String name, boolean guest, @Nullable String profile) {
        return new Participant(
                name,
                guest,
                was.bot(),
                was.level(),
                was.rating(),
                was.ratingChange(),
                was.provisional(),
                was.team(),
                profile);
    }

    private Listing listing(Sql sql, Row row, @Nullable String playerId) {
        SeatHolders holders =
                row.players() == null ? fillIn(sql, row.listing().room()) : SeatHolders.parse(row.players());
        List<@Nullable Participant> players = new ArrayList<>(row.listing().players());
        for (int seat = 0; seat < Math.min(players.size(), holders.ids().size()); seat++) {
            Participant was = players.get(seat);
            if (was != null && (was.guest() || was.profile() != null)) {
                String query = "SELECT * FROM player WHERE id = ? AND name_key IS NOT NULL";
                for (Player now :
                        sql.select(query, PlayerStore::player, holders.ids().get(seat))) {
                    players.set(seat, renamed(was, now.name(), false, now.profile()));
                }
            }
        }
        return with(row.listing(), players, playerId == null ? null : holders.seatOf(playerId));
    }

    /** Reads an old game's seat holders from its journal, and stores them in the background for the next time. */
    private SeatHolders fillIn(Sql sql, String code) {
        SeatHolders holders = SeatHolders.fromJournal(sql, code);
        database.execute("UPDATE game SET players = ? WHERE code = ?", holders.column(), code);
        return holders;
    }
}
