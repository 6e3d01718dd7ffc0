package dev.parlour.server.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** The database's record of a cluster's nodes, which decides who may commit. It is the table {@code uptime}. */
public final class NodeRegistry {
    /** A node saves its clock each second. */
    private static final long SILENCE_MILLIS = 5_000;

    /** A game, in one version of its rules. */
    public record GameVersion(String game, int version) {}

    /** A room, and the node that last loaded it. */
    public record RoomHolder(String room, String node) {}

    private final Database database;
    private final String node;

    public NodeRegistry(Database database) {
        this.database = database;
        this.node = database.node();
    }

    static boolean isRegistered(Sql sql, String node) {
        return sql.exists("SELECT node FROM uptime WHERE node = ? AND NOT expelled", node);
    }

    /** Adds this node, once it is a member. That does not undo an expulsion. */
    public CompletableFuture<?> register() {
        String insert = "INSERT INTO uptime (node, millis, seen) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        return database.execute(
                insert, node, database.uptime().millis(), database.uptime().date());
    }

    public CompletableFuture<Boolean> isRegistered() {
        return database.read(sql -> isRegistered(sql, node));
    }

    /** Says whether another node has saved its clock in this database in the last few seconds. */
    public CompletableFuture<Boolean> othersAreRunning() {
        long since = database.uptime().date() - SILENCE_MILLIS;
        return database.read(sql -> sql.exists(
                "SELECT node FROM uptime WHERE node NOT IN ('', ?) AND NOT expelled AND seen > ?", node, since));
    }

    /**
     * Expels the nodes that are not members, unless this node is expelled itself. So when both sides of a partition try
     * to expel each other, the first to commit wins.
     *
     * @param isMember asked only once the nodes are read and locked, so that it knows of them all
     */
    public CompletableFuture<?> expelAllBut(Predicate<String> isMember) {
        return database.write(sql -> {
            List<String> nodes =
                    sql.texts("SELECT node FROM uptime WHERE node <> '' AND NOT expelled ORDER BY node FOR UPDATE");
            for (String other : nodes) {
                if (!isMember.test(other) && nodes.contains(node) && isMember.test(node)) {
                    sql.execute("UPDATE uptime SET expelled = TRUE WHERE node = ?", other);
                }
            }
            return sql.execute("DELETE FROM uptime WHERE expelled AND node NOT IN (SELECT holder FROM room)");
        });
    }

    /** Gives the codes of the unfinished rooms that no living node holds. */
    public CompletableFuture<List<String>> orphanedRooms() {
        return database.read(
                sql -> sql.texts(
                        "SELECT code FROM room WHERE holder NOT IN (SELECT node FROM uptime WHERE node <> '' AND NOT expelled)"));
    }

    /** Gives the holders of those of these rooms that are unfinished. */
    public CompletableFuture<List<RoomHolder>> holders(List<String> rooms) {
        Object codes = rooms.toArray(String[]::new);
        return database.read(sql -> sql.select(
                "SELECT code, holder FROM room WHERE code = ANY (?)",
                row -> new RoomHolder(row.getString(1), row.getString(2)),
                codes));
    }

    public CompletableFuture<List<GameVersion>> gameVersionsInUse() {
        return database.read(sql -> sql.select(
                "SELECT DISTINCT game, version FROM room ORDER BY game, version",
                row -> new GameVersion(row.getString(1), row.getInt(2))));
    }
}
