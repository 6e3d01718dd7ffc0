package dev.parlour.server.store;

import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.server.message.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Stores who has challenged whom. What becomes of a challenge is written by {@link ChallengeIndex}. */
public final class ChallengeStore {
    /** How long a closed challenge is kept, and so how late its challenger can still hear of a decline. */
    private static final Duration KEPT = Duration.ofDays(30);

    private static final String IS_WAITING =
            "state IN ('UNANSWERED', 'ACCEPTED') AND EXISTS (SELECT 1 FROM room WHERE code = challenge.room)";

    /**
     * Who challenges whom.
     *
     * @param guest whether the challenger was a guest at the time
     * @param address a hash of the challenger's address and the challenged player
     */
    public record Parties(String challenger, String challenged, boolean guest, String address) {}

    /** A challenge that counts against the limits. Once it is closed, it does so for {@code millisLeft} more. */
    public record Counted(Parties parties, ChallengeState state, long millisLeft) {}

    /** What decides whether a new challenge is allowed: any block, and what its two players have sent and received. */
    public record Circumstances(boolean blocked, boolean guestsBlocked, List<Counted> counted) {}

    /** A challenge whose room waits. */
    public record Waiting(Parties parties, ChallengeState state, int challengerSeat, Listing room) {}

    /** A challenge that was declined, with the name of the player who did so. */
    public record Declined(String room, String by) {}

    private final Database database;

    public ChallengeStore(Database database) {
        this.database = database;
    }

    /** Finds the accounts that go by a name or profile id. Only signed-in players can share a name. */
    public CompletableFuture<List<Player>> accountsCalled(String name) {
        return database.read(sql -> PlayerStore.called(sql, name));
    }

    /**
     * Adds a challenge unless {@code limits} refuses it. One whose room is open or has started is left as it is, since
     * its request is only being repeated.
     */
    public CompletableFuture<Optional<Refusal>> claim(
            String origin, Parties parties, Function<Circumstances, Optional<Refusal>> limits, Refusal ifClosed) {
        return database.write(sql -> {
            long date = database.uptime().date();
            lock(sql);
            sql.execute(
                    "DELETE FROM challenge WHERE counts_until < ? AND NOT (" + IS_WAITING + ")",
                    date - KEPT.toMillis());
            release(sql, origin);
            Optional<ChallengeState> earlier = sql.text("SELECT state FROM challenge WHERE origin = ?", origin)
                    .map(ChallengeState::valueOf);
            if (earlier.isPresent()) {
                boolean stands = earlier.get().isOpen() || earlier.get() == ChallengeState.STARTED;
                return stands ? Optional.empty() : Optional.of(ifClosed);
            }
            Optional<Refusal> refusal = limits.apply(circumstances(sql, parties, date));
            if (refusal.isEmpty()) {
                insert(sql, origin, parties, date);
            }
            return refusal;
        });
    }

    /** Gives up the claim of a challenge whose room was refused. */
    public CompletableFuture<?> release(String origin) {
        return database.write(sql -> release(sql, origin));
    }

    /** Gives the waiting challenges that a player has sent or received, oldest first. */
    public CompletableFuture<List<Waiting>> waiting(String playerId) {
        String query = """
                SELECT challenge.*, listing FROM challenge JOIN room ON code = challenge.room
                WHERE (challenger = ? OR challenged = ?) AND state IN ('UNANSWERED', 'ACCEPTED') ORDER BY opened, code""";
        Sql.RowReader<Waiting> reader =
                row -> new Waiting(parties(row), state(row), row.getInt("challenger_seat"), PublicQueries.listing(row));
        return database.read(sql -> sql.select(query, reader, playerId, playerId));
    }

    /** Finds a challenge that a player has received, also one that has been cancelled since. */
    public CompletableFuture<Optional<Parties>> received(String playerId, String room) {
        return database.read(sql -> sql.first(
                "SELECT * FROM challenge WHERE challenged = ? AND room = ?", ChallengeStore::parties, playerId, room));
    }

    /** Gives the declines that a challenger has not heard of, each only once. It writes only if there are any. */
    public CompletableFuture<List<Declined>> takeUnseenDeclines(String challenger) {
        String query = """
                SELECT room, name FROM challenge JOIN player ON id = challenged
                WHERE challenger = ? AND state = 'DECLINED_UNSEEN' ORDER BY counts_until""";
        Function<Sql, List<Declined>> unseen =
                sql -> sql.select(query, row -> new Declined(row.getString(1), row.getString(2)), challenger);
        return database.read(unseen)
                .thenCompose(found -> found.isEmpty()
                        ? CompletableFuture.completedFuture(found)
                        : database.write(sql -> unseen.apply(sql).stream()
                                .filter(declined -> markSeen(sql, challenger, declined.room()))
                                .toList()));
    }

    /** Notes that a challenger has heard of a decline. */
    public CompletableFuture<Boolean> markSeen(String challenger, String room) {
        return database.write(sql -> markSeen(sql, challenger, room));
    }

    /** Makes the challenges and blocks of other nodes wait for this transaction. */
    static void lock(Sql sql) {
        sql.execute("UPDATE challenge_lock SET id = id");
    }

    /** Deletes the challenges and blocks that name a player. */
    static void erase(Sql sql, String playerId) {
        sql.execute("DELETE FROM challenge WHERE challenger = ? OR challenged = ?", playerId, playerId);
        sql.execute("DELETE FROM block WHERE player = ? OR blocked = ?", playerId, playerId);
    }

    private static boolean markSeen(Sql sql, String challenger, String room) {
        String update =
                "UPDATE challenge SET state = 'DECLINED' WHERE challenger = ? AND room = ? AND state = 'DECLINED_UNSEEN'";
        return sql.execute(update, challenger, room) > 0;
    }

    private static int release(Sql sql, String origin) {
        return sql.execute("DELETE FROM challenge WHERE origin = ? AND state = 'CLAIMED'", origin);
    }

    private static void insert(Sql sql, String origin, Parties parties, long date) {
        sql.execute(
                """
                INSERT INTO challenge (origin, challenger, challenged, guest, address, state, counts_until)
                VALUES (?, ?, ?, ?, ?, 'CLAIMED', ?)""",
                origin,
                parties.challenger(),
                parties.challenged(),
                parties.guest(),
                parties.address(),
                date + ChallengeState.CLAIMED.counts.toMillis());
    }

    private static Circumstances circumstances(Sql sql, Parties parties, long date) {
        List<Counted> counted = sql.select(
                "SELECT * FROM challenge WHERE (challenger = ? OR challenged IN (?, ?)) AND (counts_until > ? OR "
                        + IS_WAITING + ")",
                row -> new Counted(parties(row), state(row), row.getLong("counts_until") - date),
                parties.challenger(),
                parties.challenger(),
                parties.challenged(),
                date);
        return new Circumstances(
                BlockStore.has(sql, parties.challenged(), parties.challenger()),
                BlockStore.has(sql, parties.challenged(), BlockStore.ALL_GUESTS),
                counted);
    }

    private static Parties parties(ResultSet row) throws SQLException {
        return new Parties(
                row.getString("challenger"),
                row.getString("challenged"),
                row.getBoolean("guest"),
                row.getString("address"));
    }

    private static ChallengeState state(ResultSet row) throws SQLException {
        return ChallengeState.valueOf(row.getString("state"));
    }
}
