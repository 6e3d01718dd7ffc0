package dev.parlour.server.store;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.server.message.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** The queries and updates of the admin commands. */
public final class ModerationStore {

    private static final String BY_SUB = "sub:";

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

    /**
     * Finds a player by id, by {@code sub:SUB}, or else by profile id or name. A name comes last, since anyone could take
     * one of the others for a name. One that several signed-in players share is refused.
     */
    public CompletableFuture<Optional<Player>> find(String who) {
        return database.read(sql -> candidates(sql, who.replace('\0', ' '))).thenApply(found -> {
            if (found.size() > 1) {
                String profiles = found.stream().map(Player::profile).collect(Collectors.joining(", "));
                throw new Refusal(
                        ErrorCode.BAD_NAME,
                        "Several players are called %s. Give sub:SUB, or one of their profiles: %s"
                                .formatted(found.get(0).name(), profiles));
            }
            return found.stream().findAny();
        });
    }

    private static List<Player> candidates(Sql sql, String who) {
        List<Player> exact = who.startsWith(BY_SUB)
                ? players(sql, "sub = ?", who.substring(BY_SUB.length()))
                : players(sql, "id = ?", who);
        return exact.isEmpty() ? PlayerStore.called(sql, who) : exact;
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
                    sub = NULL, sub_name_key = NULL, password = NULL, banned = NULL WHERE id = ?""", Anonymiser.NAME, playerId);
            sql.execute("DELETE FROM rating WHERE player = ?", playerId);
            ChallengeStore.erase(sql, playerId);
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
