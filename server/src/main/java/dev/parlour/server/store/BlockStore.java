package dev.parlour.server.store;

import dev.parlour.protocol.Player;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Stores whose challenges each player does not take. */
public final class BlockStore {
    /** Stands for every guest, in place of a player's id. A single guest could simply come back as another. */
    public static final String ALL_GUESTS = "";

    /** Whom a player has blocked, sorted by name. */
    public record Blocks(List<Player> players, boolean guests) {}

    private final Database database;

    public BlockStore(Database database) {
        this.database = database;
    }

    public CompletableFuture<Blocks> of(String playerId) {
        String query =
                "SELECT player.* FROM block JOIN player ON id = blocked WHERE block.player = ? ORDER BY name, id";
        return database.read(
                sql -> new Blocks(sql.select(query, PlayerStore::player, playerId), has(sql, playerId, ALL_GUESTS)));
    }

    /** Adds a block and says whether it stands, which a new one of a player does not if there are {@code most} already. */
    public CompletableFuture<Boolean> add(String playerId, String blocked, int most) {
        return database.write(sql -> {
            ChallengeStore.lock(sql);
            String others = "SELECT blocked FROM block WHERE player = ? AND blocked NOT IN (?, ?)";
            boolean fits = blocked.equals(ALL_GUESTS)
                    || sql.texts(others, playerId, blocked, ALL_GUESTS).size() < most;
            if (fits) {
                sql.execute(
                        "INSERT INTO block (player, blocked) VALUES (?, ?) ON CONFLICT DO NOTHING", playerId, blocked);
            }
            return fits;
        });
    }

    public CompletableFuture<?> remove(String playerId, String blocked) {
        return database.execute("DELETE FROM block WHERE player = ? AND blocked = ?", playerId, blocked);
    }

    static boolean has(Sql sql, String playerId, String blocked) {
        return sql.exists("SELECT 1 FROM block WHERE player = ? AND blocked = ?", playerId, blocked);
    }
}
