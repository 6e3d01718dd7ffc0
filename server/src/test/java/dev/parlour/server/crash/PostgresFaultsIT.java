package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.testing.PostgresProcess;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Faults between the packaged server and PostgreSQL. Each test prints how soon play resumed. */
@Tag("system")
class PostgresFaultsIT {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final String SHOT = TwoPlayerRoom.fire("A4");
    private static final String SESSIONS =
            "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'parlour'";

    @TempDir
    private Path scratch;

    @AutoClose
    private Handle sql;

    private String url;

    @BeforeEach
    void createDatabase() {
        url = PostgresProcess.shared().newDatabase();
        sql = Jdbi.open(url);
    }

    @Test
    void aPausedServerThatWasReplacedConfirmsNothingAndExits() {
        try (ServerProcess first = serve(url)) {
            TwoPlayerRoom game = first.firing();
            first.signal("STOP");
            dropConnections();
            long since = System.nanoTime();
            try (ServerProcess second = serve(url)) {
                TwoPlayerRoom resumed = second.resume(game);
                awaitAMove(resumed, since, "a paused server's connections were dropped");
                int stale = game.seat(game.toMove())
                        .post("{'type':'move','room':'%s','move':%s}", game.code(), TwoPlayerRoom.fire("B1"));

                first.signal("CONT");

                first.awaitLogged("Another server has taken over");
                assertThat(first.status()).isEqualTo(1);
                assertThat(game.seat(game.toMove()).received("update"))
                        .noneMatch(update -> update.path("id").asInt(-1) == stale);
                resumed.request(0, "resign");
                assertThat(second.json("/api/replays/" + game.code()).toString())
                        .contains("\"at\":\"A4\"")
                        .doesNotContain("\"at\":\"B1\"");
            }
        }
    }

    /** A pooler may keep a server's connection open although the session that held its lock is gone. */
    @Test
    void aServerThatLostOnlyItsLockIsFencedAtItsNextCommit() {
        try (ServerProcess first = serve(url)) {
            first.port();

            sql.execute("UPDATE owner SET id = 'another'");

            assertThat(first.status()).isEqualTo(1);
            assertThat(first.output()).last().asString().startsWith("Another server has taken over");
        }
    }

    @Test
    void playResumesAfterALinkDiesSilentlyInsideATransaction() throws IOException {
        try (TcpProxy link = new TcpProxy(PostgresProcess.shared().port());
                ServerProcess server = serve(through(link))) {
            TwoPlayerRoom game = server.firing();

            killInsideATransaction(link);

            awaitAMove(game, System.nanoTime(), "a link died inside a transaction");
            assertThat(count("AND wait_event_type = 'Lock'")).isZero();
        }
    }

    @Test
    @Tag("slow")
    void aDeadHostsLocksDoNotKeepItsReplacementOut() throws IOException {
        try (TcpProxy link = new TcpProxy(PostgresProcess.shared().port())) {
            TwoPlayerRoom game;
            try (ServerProcess dead = serve(through(link))) {
                game = dead.firing();
                killInsideATransaction(link);
            }
            long since = System.nanoTime();
            try (ServerProcess replacement = serve(url)) {
                awaitAMove(replacement.resume(game), since, "a host died inside a transaction");
            }
        }
    }

    /** PostgreSQL counts such a session as active, so its limit on idle transactions does not apply. */
    @Test
    @Tag("slow")
    void aSessionCutOffInTheMiddleOfAMessageIsEndedToo() throws SQLException {
        sql.execute("CREATE TEMPORARY TABLE half (sent TEXT)");
        sql.execute("SELECT pg_advisory_lock(hashtext('parlour'), hashtext(current_schema()))");
        CopyIn unfinished =
                sql.getConnection().unwrap(PGConnection.class).getCopyAPI().copyIn("COPY half FROM stdin");

        try (ServerProcess server = serve(url)) {
            assertThat(unfinished.isActive()).isTrue();
            assertThat(server.isReady()).isTrue();
        } finally {
            sql.getConnection().abort(Runnable::run);
        }
    }

    @Test
    void playResumesAfterAReadOnlySpell() {
        String database =
                sql.select("SELECT current_database()").mapTo(String.class).one();
        try (ServerProcess server = serve(url)) {
            TwoPlayerRoom game = server.firing();
            sql.execute("ALTER DATABASE " + database + " SET default_transaction_read_only = on");
            dropConnections();
            eventually(() -> !server.isReady() && count("") > 0);
            assertError(game.attempt(game.toMove(), SHOT), "unavailable");

            sql.execute("ALTER DATABASE " + database + " RESET default_transaction_read_only");

            awaitAMove(game, System.nanoTime(), "a read-only spell");
        }
    }

    /** The old primary stays up and read-only, so nothing but the server itself will close its connections there. */
    @Test
    @Tag("slow")
    void playAndReadsMoveToAPromotedStandby() {
        try (PostgresProcess primary = PostgresProcess.start()) {
            String first = primary.newDatabase();
            try (PostgresProcess standby = primary.startStandby();
                    Handle old = Jdbi.open(first);
                    ServerProcess server = serve(first.replace(
                            ":" + primary.port(), ":%d,127.0.0.1:%d".formatted(primary.port(), standby.port())))) {
                TwoPlayerRoom game = server.firing();
                old.execute("ALTER SYSTEM SET default_transaction_read_only = on");
                old.execute("SELECT pg_reload_conf()");
                eventually(() -> !server.isReady());
                eventually(() -> old.select("SELECT flush_lsn >= pg_current_wal_lsn() FROM pg_stat_replication")
                        .mapTo(Boolean.class)
                        .one());

                standby.promote();

                awaitAMove(game, System.nanoTime(), "a failover");
                game.request(0, "resign");
                assertHas(server.json("/api/replays/" + game.code()).path("result"), "{'winner':1}");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 11", "true, 4"})
    @Tag("slow")
    void aMigrationMayTakeLongerThanAnyMove(boolean node, int seconds) {
        sql.execute("CREATE SCHEMA test");
        sql.createUpdate("""
                CREATE FUNCTION test.delay() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
                    PERFORM pg_sleep(%d) FROM pg_event_trigger_ddl_commands()
                    WHERE command_tag = 'CREATE TABLE' AND object_identity = 'public.checkpoint';
                END $$""".formatted(seconds)).execute();
        sql.execute("CREATE EVENT TRIGGER slow ON ddl_command_end EXECUTE FUNCTION test.delay()");
        List<String> flags = node ? ServerProcess.singleNodeFlags() : List.of();

        try (ServerProcess server =
                new ServerProcess(TestStorage.url(scratch, url), ServerProcess.QUICK_START, flags)) {
            server.awaitReady();
        }

        assertThat(sql.select("SELECT max(execution_time) FROM flyway_schema_history")
                        .mapTo(Integer.class)
                        .one())
                .isGreaterThanOrEqualTo(seconds * 1_000);
    }

    /** Blocks the writer on a row lock, so that it is granted the lock just after its connection has died. */
    private void killInsideATransaction(TcpProxy link) {
        Jdbi.create(url).useTransaction(blocker -> {
            blocker.execute("UPDATE uptime SET seen = seen");
            eventually(() -> count("AND wait_event_type = 'Lock'") == 1);
            link.dieSilently();
        });
    }

    private void dropConnections() {
        sql.select("SELECT pg_terminate_backend(pid) " + SESSIONS)
                .mapTo(Boolean.class)
                .list();
    }

    private int count(String condition) {
        return sql.select("SELECT count(*) " + SESSIONS + " " + condition)
                .mapTo(Integer.class)
                .one();
    }

    private String through(TcpProxy link) {
        return url.replace(":" + PostgresProcess.shared().port(), ":" + link.port());
    }

    private ServerProcess serve(String database) {
        return new ServerProcess(TestStorage.url(scratch, database));
    }

    private static void awaitAMove(TwoPlayerRoom game, long since, String fault) {
        int shooter = game.toMove();
        long seq = game.update(0).path("seq").asLong();
        eventually(() -> game.attempt(shooter, SHOT).path("type").asString().equals("update"));
        System.out.printf("Play resumed %.1f s after %s%n", (System.nanoTime() - since) / 1e9, fault);
        assertHas(game.update(shooter), "{'seq':%d}", seq + 1);
    }

    private static void eventually(Callable<Boolean> condition) {
        await().atMost(TIMEOUT).until(condition);
    }
}
