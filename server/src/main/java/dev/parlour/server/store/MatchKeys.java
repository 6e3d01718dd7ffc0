package dev.parlour.server.store;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Stores the idempotency keys of the operator's matches, each by its hash. */
public final class MatchKeys {
    /**
     * The first use of a key.
     *
     * @param request a hash of what was asked for
     * @param secret what the room's code follows from
     * @param room null until the room is known to be stored
     */
    public record Claim(
            String request, String secret, @Nullable String room) {}

    private final Database database;

    public MatchKeys(Database database) {
        this.database = database;
    }

    public CompletableFuture<Optional<Claim>> find(String keyHash) {
        return database.read(sql -> find(sql, keyHash));
    }

    /** Takes a key that is free, and gives the claim that holds it, which may be an earlier request's. */
    public CompletableFuture<Claim> claim(String keyHash, String request, String secret) {
        return database.write(sql -> {
            sql.execute(
                    "INSERT INTO match_key (hash, request, secret) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                    keyHash,
                    request,
                    secret);
            return find(sql, keyHash).orElseThrow();
        });
    }

    public CompletableFuture<?> noteRoom(String keyHash, String room) {
        return database.execute("UPDATE match_key SET room = ? WHERE hash = ?", room, keyHash);
    }

    private static Optional<Claim> find(Sql sql, String keyHash) {
        return sql.first(
                "SELECT request, secret, room FROM match_key WHERE hash = ?",
                row -> new Claim(row.getString(1), row.getString(2), row.getString(3)),
                keyHash);
    }
}
