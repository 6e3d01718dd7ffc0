package dev.parlour.server.store;

import dev.parlour.server.store.PlayerStore.Registration;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** Turns guests into accounts. It refuses a name that an account has, or that looks like one. */
final class AccountRegistrar {
    private static final int NAMES_PER_WRITE = 500;

    private AccountRegistrar() {}

    /** The first call loads ICU's data, so it is not for an event loop. */
    static CompletableFuture<Registration> register(
            Database database, String playerId, String name, String passwordHash) {
        NameSkeleton skeleton = NameSkeleton.of(name);
        return fillInSkeletons(database)
                .thenCompose(filled -> database.write(sql -> register(sql, playerId, name, skeleton, passwordHash)));
    }

    private static Registration register(
            Sql sql, String playerId, String name, NameSkeleton skeleton, String passwordHash) {
        sql.execute("UPDATE registration_lock SET id = id");
        String key = PlayerStore.key(name);
        if (anyAccount(sql, "name_key", key)
                || anyAccount(sql, "sub_name_key", key)
                || skeleton.looksLike(NameSkeleton.of(Anonymiser.NAME))) {
            return Registration.NAME_TAKEN;
        }
        if (anyAccount(sql, "skeleton", skeleton.written()) || anyAccount(sql, "folded_skeleton", skeleton.folded())) {
            return Registration.LOOK_ALIKE;
        }
        String update = """
                UPDATE player SET name = ?, name_key = ?, skeleton = ?, folded_skeleton = ?, password = ?
                WHERE id = ? AND name_key IS NULL""";
        if (sql.execute(update, name, key, skeleton.written(), skeleton.folded(), passwordHash, playerId) == 0) {
            return Registration.NOT_A_GUEST;
        }
        sql.execute("UPDATE rating SET ranked = TRUE WHERE player = ?", playerId);
        sql.execute("UPDATE score SET ranked = TRUE WHERE player = ?", playerId);
        return Registration.DONE;
    }

    private static boolean anyAccount(Sql sql, String column, String value) {
        return sql.exists("SELECT id FROM player WHERE name_key IS NOT NULL AND " + column + " = ? LIMIT 1", value);
    }

    /** Adds the skeletons that accounts of an older release lack, in small batches so that moves do not wait long. */
    private static CompletableFuture<Void> fillInSkeletons(Database database) {
        String query = "SELECT id, name FROM player WHERE name_key IS NOT NULL AND skeleton IS NULL LIMIT ?";
        return database.executeInBatches(
                "UPDATE player SET skeleton = ?, folded_skeleton = ? WHERE id = ? AND name_key IS NOT NULL",
                sql -> sql.select(query, AccountRegistrar::skeletonValues, NAMES_PER_WRITE));
    }

    private static Object[] skeletonValues(ResultSet account) throws SQLException {
        NameSkeleton skeleton = NameSkeleton.of(account.getString("name"));
        return new Object[] {skeleton.written(), skeleton.folded(), account.getString("id")};
    }
}
