package dev.parlour.server.store;

import dev.parlour.protocol.Player;
import dev.parlour.server.rating.Rating;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Stores guests and accounts. Tokens and passwords are stored only as hashes. */
public final class PlayerStore {

    /**
     * The letters and symbols that show as nothing, for a pattern's character class: the Hangul fillers, the empty
     * Braille cell, the object replacement character, the Egyptian blanks and the null notehead.
     */
    public static final String BLANK_SYMBOLS =
            "\\u115f\\u1160\\u3164\\uffa0\\u2800\\ufffc\\x{13441}\\x{13442}\\x{1d159}";

    /** A registered player and the hash of their password. */
    public record Account(Player player, String passwordHash) {}

    /** The outcome of a registration. */
    public enum Registration {
        DONE,
        NAME_TAKEN,
        LOOK_ALIKE,
        NOT_A_GUEST
    }

    private final Database database;

    public PlayerStore(Database database) {
        this.database = database;
    }

    public SignedInPlayers signedIn() {
        return new SignedInPlayers(database);
    }

    /** Gives the form in which names are compared, which ignores letter case and character width. */
    static String key(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    public CompletableFuture<?> addGuest(Player guest, String tokenHash) {
        return database.write(sql -> {
            String insert = "INSERT INTO player (id, name, bot, created) VALUES (?, ?, ?, ?)";
            sql.execute(
                    insert,
                    guest.id(),
                    guest.name(),
                    guest.bot(),
                    database.uptime().date());
            return sql.execute("INSERT INTO token (hash, player) VALUES (?, ?)", tokenHash, guest.id());
        });
    }

    /** Adds a token and returns true, unless the password has changed since the account was read. */
    public CompletableFuture<Boolean> addToken(Account account, String tokenHash) {
        String id = account.player().id();
        return database.write(sql -> {
            // The update only locks the row, so that a change of password on another node comes wholly before or after.
            return sql.execute("UPDATE player SET bot = bot WHERE id = ? AND password = ?", id, account.passwordHash())
                            > 0
                    && sql.execute("INSERT INTO token (hash, player) VALUES (?, ?)", tokenHash, id) > 0;
        });
    }

    public CompletableFuture<?> removeToken(String tokenHash) {
        return database.execute("DELETE FROM token WHERE hash = ?", tokenHash);
    }

    /**
     * Sets a password, removes all the account's tokens but one, and gives their hashes. It does nothing, and gives
     * nothing, if the password has changed since the account was read.
     */
    public CompletableFuture<Optional<List<String>>> changePassword(
            Account account, String passwordHash, String keptTokenHash) {
        String id = account.player().id();
        return database.write(sql -> {
            String update = "UPDATE player SET password = ? WHERE id = ? AND password = ?";
            if (sql.execute(update, passwordHash, id, account.passwordHash()) == 0) {
                return Optional.empty();
            }
            return Optional.of(
                    sql.texts("DELETE FROM token WHERE player = ? AND hash <> ? RETURNING hash", id, keptTokenHash));
        });
    }

    public CompletableFuture<Boolean> isBanned(String playerId) {
        return database.read(sql -> sql.exists("SELECT 1 FROM player WHERE id = ? AND banned IS NOT NULL", playerId));
    }

    /** Stores whether the player is a bot and, for a guest, their name. */
    public CompletableFuture<?> update(Player player) {
        String update =
                "UPDATE player SET bot = ?, name = CASE WHEN name_key IS NULL THEN ? ELSE name END WHERE id = ?";
        return database.execute(update, player.bot(), player.name(), player.id());
    }

    /** Makes a guest an account. It may load data from the jar, so it is not for an event loop. */
    public CompletableFuture<Registration> register(String playerId, String name, String passwordHash) {
        return AccountRegistrar.register(database, playerId, name, passwordHash);
    }

    public CompletableFuture<Optional<Player>> withToken(String tokenHash) {
        return database.read(sql -> sql.first(
                "SELECT player.* FROM token JOIN player ON id = token.player WHERE hash = ?",
                PlayerStore::player,
                tokenHash));
    }

    /** Notes that a guest has come back, which puts off their expiry. Only the first visit of a day changes the row. */
    public CompletableFuture<?> seen(String playerId) {
        long now = database.uptime().date();
        String update = "UPDATE player SET seen = ? WHERE id = ? AND COALESCE(seen, created) < ?";
        return database.execute(update, now, playerId, now - Duration.ofDays(1).toMillis());
    }

    public CompletableFuture<Optional<Account>> named(String name) {
        return database.read(sql -> account(sql, name));
    }

    /** Gives the player's seat in each room whose game is not over, by its code and oldest first. */
    public CompletableFuture<Map<String, Integer>> seats(String playerId) {
        record Row(String code, int seat) {}
        String query = """
                SELECT code, COALESCE(seat.seat, -1) FROM seat JOIN room ON code = seat.room
                WHERE player = ? ORDER BY opened, code""";
        return database.read(sql -> {
            Map<String, Integer> seats = new LinkedHashMap<>();
            for (Row row : sql.select(query, found -> new Row(found.getString(1), found.getInt(2)), playerId)) {
                Integer seat = row.seat() < 0
                        ? SeatHolders.fromJournal(sql, row.code()).seatOf(playerId)
                        : Integer.valueOf(row.seat());
                if (seat != null) {
                    seats.put(row.code(), seat);
                }
            }
            return seats;
        });
    }

    /** Gives the codes of the games by correspondence in which the player is to move. */
    public CompletableFuture<List<String>> turns(String playerId) {
        return database.read(sql -> sql.texts(
                "SELECT room FROM seat JOIN turn USING (room, seat) WHERE player = ? ORDER BY room", playerId));
    }

    /** Gives the codes of the unfinished tournaments that the player has created or is in, oldest first. */
    public CompletableFuture<List<String>> tournaments(String playerId) {
        return database.read(sql -> TournamentStore.active(sql, playerId));
    }

    /** Gives the player's rating in each game that they have played rated. */
    public CompletableFuture<Map<String, Rating>> ratings(String playerId) {
        return database.read(
                sql -> RatingReader.of(sql, playerId, database.uptime().date()));
    }

    /** Finds an account that has a password. */
    static Optional<Account> account(Sql sql, String name) {
        if (name.indexOf('\0') >= 0) {
            return Optional.empty(); // No name holds one, and PostgreSQL would not take it.
        }
        return sql.first(
                "SELECT * FROM player WHERE name_key = ? AND sub IS NULL",
                row -> new Account(player(row), row.getString("password")),
                key(name));
    }

    /** Finds the one account with this registered name or profile id, or else the signed-in players of this name. */
    static List<Player> called(Sql sql, String name) {
        if (name.indexOf('\0') >= 0) {
            return List.of();
        }
        List<Player> owner = sql.select("SELECT * FROM player WHERE name_key = ?", PlayerStore::player, key(name));
        return owner.isEmpty() ? SignedInPlayers.named(sql, name) : owner;
    }

    static Player player(ResultSet row) throws SQLException {
        return new Player(
                row.getString("id"),
                row.getString("name"),
                row.getString("name_key") == null,
                row.getBoolean("bot"),
                profile(row));
    }

    /** Reads a signed-in player's profile id, from a row that has {@code sub} and {@code name_key}. */
    static @Nullable String profile(ResultSet row) throws SQLException {
        return row.getString("sub") == null ? null : row.getString("name_key");
    }
}
