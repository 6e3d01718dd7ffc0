package dev.parlour.server.store;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The queries and updates of the admin commands. */
public final class ModerationStore {

    private final Database database;

    public ModerationStore(Database database) {
        this.database = database;
    }

    /** Gives the unfinished rooms, private ones too. */
    public CompletableFuture<Admin.Rooms> rooms(Pagination page) {
        return database.read(sql -> {
            String query = "SELECT listing FROM room ORDER BY opened, code LIMIT ? OFFSET ?";
            List<Listing> listings = sql.select(query, PublicQueries::listing, page.limit(), page.offset());
            List<Admin.Room> rooms = page.of(listings).stream()
                    .map(listing -> new Admin.Room(
                            listing, players(sql, "id IN (SELECT player FROM seat WHERE room = ?)", listing.room())))
                    .toList();
            return new Admin.Rooms(rooms, page.hasMore(listings));
        });
    }

    /** Finds a player by id or else by registered name. An id comes first, since anyone could take one for a name. */
    public CompletableFuture<Optional<Player>> find(String idOrName) {
        return database.read(sql -> players(sql, "id = ?", idOrName.replace('\0', ' ')).stream()
                .findAny()
                .or(() -> PlayerStore.account(sql, idOrName).map(PlayerStore.Account::player)));
    }

    public CompletableFuture<List<Player>> banned() {
        return database.read(sql -> players(sql, "banned IS NOT NULL"));
    }

    public CompletableFuture<?> ban(String playerId) {
        return database.execute(
                "UPDATE player SET banned = ? WHERE id = ?", database.uptime().date(), playerId);
    }

    public CompletableFuture<?> unban(String playerId) {
        return database.execute("UPDATE player SET banned = NULL WHERE id = ?", playerId);
    }

    /** Sets a password, and forgets every token that the player had. */
    public CompletableFuture<?> setPassword(String playerId, String passwordHash) {
        return database.write(sql -> {
            sql.execute("UPDATE player SET password = ? WHERE id = ?", passwordHash, playerId);
            return revokeTokens(sql, playerId);
        });
    }

    /** Deletes a player's data. An anonymous row with no login remains, since games and high scores refer to it. */
    public CompletableFuture<?> erase(String playerId) {
        return database.write(sql -> {
            sql.execute("""
                    UPDATE player SET name = ?, name_key = NULL, skeleton = NULL, folded_skeleton = NULL,
                    password = NULL, banned = NULL WHERE id = ?""", Anonymiser.NAME, playerId);
            sql.execute("DELETE FROM rating WHERE player = ?", playerId);
            return revokeTokens(sql, playerId);
        });
    }

    /** The player's row must have been changed first, so that a login on another node cannot add a token unseen. */
    private static int revokeTokens(Sql sql, String playerId) {
        return sql.execute("DELETE FROM token WHERE player = ?", playerId);
    }

    private static List<Player> players(Sql sql, String condition, Object... arguments) {
        return sql.select(
                "SELECT * FROM player WHERE " + condition + " ORDER BY name, id", PlayerStore::player, arguments);
    }
}
