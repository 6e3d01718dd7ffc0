package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.TestStorage;
import dev.parlour.testing.PostgresProcess;
import dev.parlour.testing.Prerequisites;
import dev.parlour.testing.Programs;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills the packaged server or its store during fifty rated games. {@code -Dparlour.kills=N} sets how often. */
@Tag("system")
class CrashIT {
    private static final int KILLS = Integer.getInteger("parlour.kills", 5);
    private static final int OUTAGES = Integer.getInteger("parlour.outages", 2);
    private static final int MOST_MOVES_BETWEEN_FAULTS = 600;

    private final Random random = new Random(Long.getLong("parlour.seed", 1));

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void aMoveThatAnyoneSawSurvivesSigkill(TestStorage.Kind kind) {
        try (ContinuousGames games = new ContinuousGames(kind.create(scratch))) {
            games.awaitSteadyState();
            for (int kill = 0; kill < KILLS; kill++) {
                awaitARandomMoment(games);
                games.takeOutOfService().close();
                games.restart();
            }
            finish(games, KILLS + " kills on " + kind);
            assertThat(games.counts().resent())
                    .as("moves that a kill left unanswered")
                    .hasPositiveValue();
        }
    }

    @Test
    void aTableWithBotsAndAStandInSurvivesSigkill() {
        try (ServerProcesses servers = ServerProcesses.ofOne(TestStorage.Kind.SQLITE.create(scratch))) {
            SpadesWithAStandIn spades = new SpadesWithAStandIn(servers.server(0), room -> true);

            servers.takeOutOfService(0).close();
            servers.start(0);

            spades.finishOn(servers.server(0));
        }
    }

    @Test
    void sigtermWarnsEveryoneLosesNothingAndExitsWithZero() {
        try (ContinuousGames games = new ContinuousGames(TestStorage.Kind.SQLITE.create(scratch))) {
            games.awaitAMoveInEveryGame();
            assertThat(games.takeOutOfService().terminate()).isZero();
            games.restart();
            finish(games, "SIGTERM");
            assertThat(games.counts().warned()).hasValue(2 * ContinuousGames.GAMES);
        }
    }

    @Test
    void playWaitsWhilePostgresIsDownAndGoesOnByItself() {
        try (PostgresProcess postgres = PostgresProcess.start();
                ContinuousGames games = new ContinuousGames(TestStorage.postgres(scratch, postgres))) {
            playThroughOutages(games, postgres::stop, postgres::restart);
            finish(games, OUTAGES + " stops of PostgreSQL");
        }
    }

    /** A file size limit of zero makes every write of the process fail, as on a full disk. */
    @Test
    void playWaitsWhileTheDiskTakesNoWritesAndGoesOnByItself() {
        Path prlimit = Prerequisites.program("prlimit");
        try (ContinuousGames games = new ContinuousGames(TestStorage.Kind.SQLITE.create(scratch))) {
            String pid = "--pid=" + games.server().pid();
            Consumer<String> limit =
                    size -> Programs.run(new ProcessBuilder(prlimit.toString(), pid, "--fsize=" + size));
            playThroughOutages(games, () -> limit.accept("0:"), () -> limit.accept("unlimited:"));
            finish(games, OUTAGES + " spells of failing writes");
        }
    }

    private void playThroughOutages(ContinuousGames games, Runnable begin, Runnable end) {
        games.awaitSteadyState();
        for (int outage = 0; outage < OUTAGES; outage++) {
            awaitARandomMoment(games);
            int refused = games.counts().refused().get();
            begin.run();
            games.await("a failing /readyz", () -> !games.server().isReady());
            games.await("refused moves", () -> games.counts().refused().get() > refused + ContinuousGames.GAMES);
            assertThat(games.server().get("/healthz").statusCode()).isEqualTo(200);
            end.run();
            games.await("a passing /readyz", games.server()::isReady);
            games.awaitAMoveInEveryGame();
        }
    }

    private void awaitARandomMoment(ContinuousGames games) {
        games.awaitMoves(1 + random.nextInt(MOST_MOVES_BETWEEN_FAULTS));
    }

    private static void finish(ContinuousGames games, String faults) {
        int finished = games.finishAndAudit();
        assertThat(games.counts().gaveUp()).as("connections that went silent").hasValue(0);
        System.out.printf("%s: %d games match their replays; %s%n", faults, finished, games.counts());
    }
}
