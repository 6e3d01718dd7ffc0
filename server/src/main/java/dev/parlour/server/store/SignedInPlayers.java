package dev.parlour.server.store;

import dev.parlour.protocol.Player;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Stores the players of the operator's own login. Their names have skeletons as any account's do, so nobody can register
 * one that looks the same. Making a skeleton may load ICU's data, so the methods that write are not for an event loop.
 */
public final class SignedInPlayers {

    private static final int MOST_NAMESAKES = 10;

    private final Database database;

    SignedInPlayers(Database database) {
        this.database = database;
    }

    public CompletableFuture<Optional<Player>> withSub(String sub) {
        return database.read(sql -> withSub(sql, sub));
    }

    /** Adds a player, unless another request has just added one with this {@code sub}, and gives whichever is stored. */
    public CompletableFuture<Player> add(String sub, Player player) {
        NameSkeleton skeleton = NameSkeleton.of(player.name());
        String insert = """
                INSERT INTO player (id, sub, name_key, name, sub_name_key, skeleton, folded_skeleton, bot, created)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""";
        return database.write(sql -> {
            sql.execute(
                    insert,
                    player.id(),
                    sub,
                    Objects.requireNonNull(player.profile()),
                    player.name(),
                    PlayerStore.key(player.name()),
                    skeleton.written(),
                    skeleton.folded(),
                    player.bot(),
                    database.uptime().date());
            return withSub(sql, sub).orElseThrow();
        });
    }

    /** Stores the player's name, and whether they are a bot. A player who has been deleted meanwhile stays nameless. */
    public CompletableFuture<?> update(Player player) {
        NameSkeleton skeleton = NameSkeleton.of(player.name());
        String update = """
                UPDATE player SET name = ?, sub_name_key = ?, skeleton = ?, folded_skeleton = ?, bot = ?
                WHERE id = ? AND sub IS NOT NULL""";
        return database.execute(
                update,
                player.name(),
                PlayerStore.key(player.name()),
                skeleton.written(),
                skeleton.folded(),
                player.bot(),
                player.id());
    }

    static Optional<Player> withSub(Sql sql, String sub) {
        return sql.first("SELECT * FROM player WHERE sub = ?", PlayerStore::player, sub);
    }

    /** Gives the first few who have a name, oldest first. */
    static List<Player> named(Sql sql, String name) {
        return sql.select(
                "SELECT * FROM player WHERE sub_name_key = ? ORDER BY created, id LIMIT ?",
                PlayerStore::player,
                PlayerStore.key(name),
                MOST_NAMESAKES);
    }
}
