package dev.parlour.server.store;

import dev.parlour.server.store.PlayerStore.Registration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Makes guests accounts, under names that no account has or seems to have. */
final class AccountRegistrar {
    private static final int NAMES_PER_WRITE = 500;

    private record AccountSkeleton(String id, NameSkeleton skeleton) {}

    private final Database database;

    AccountRegistrar(Database database) {
        this.database = database;
    }

    /** The first call loads ICU's data, so it is not for an event loop. */
    CompletableFuture<Registration> register(String playerId, String name, String passwordHash) {
        NameSkeleton skeleton = NameSkeleton.of(name);
        return fillInSkeletons()
                .thenCompose(filled -> database.write(
                        transaction -> register(transaction.statements(), playerId, name, skeleton, passwordHash)));
    }

    private static Registration register(
            StatementCache sql, String playerId, String name, NameSkeleton skeleton, String passwordHash) {
        sql.execute("UPDATE registration_lock SET id = id");
        String key = PlayerStore.key(name);
        if (anyAccount(sql, "name_key", key) || skeleton.looksLike(NameSkeleton.of(Anonymiser.NAME))) {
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

    private static boolean anyAccount(StatementCache sql, String column, String value) {
        return !sql.texts("SELECT id FROM player WHERE name_key IS NOT NULL AND " + column + " = ? LIMIT 1", value)
                .isEmpty();
    }

    /** Accounts of an older release have no skeletons. They get them a few to a write, so that no move waits long. */
    private CompletableFuture<Void> fillInSkeletons() {
        return database.readPlainly(sql -> sql.select(
                        "SELECT id, name FROM player WHERE name_key IS NOT NULL AND skeleton IS NULL LIMIT ?",
                        row -> new AccountSkeleton(row.getString(1), NameSkeleton.of(row.getString(2))),
                        NAMES_PER_WRITE))
                .thenCompose(accounts -> accounts.isEmpty()
                        ? CompletableFuture.completedFuture(null)
                        : database.write(transaction -> store(transaction.statements(), accounts))
                                .thenCompose(stored -> fillInSkeletons()));
    }

    private static int store(StatementCache sql, List<AccountSkeleton> accounts) {
        sql.executeAll(
                "UPDATE player SET skeleton = ?, folded_skeleton = ? WHERE id = ? AND name_key IS NOT NULL",
                accounts.stream()
                        .map(each -> new Object[] {
                            each.skeleton().written(), each.skeleton().folded(), each.id()
                        })
                        .toList());
        return accounts.size();
    }
}
