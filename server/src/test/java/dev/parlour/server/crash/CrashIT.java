package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.PostgresProcess;
import dev.parlour.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The packaged server is struck while fifty rated games are in play. {@code -Dparlour.kills=N} strikes more often. */
@Tag("system")
class CrashIT {
    private static final int KILLS = Integer.getInteger("parlour.kills", 5);
    private static final int OUTAGES = Integer.getInteger("parlour.outages", 2);
    private static final int MOST_MOVES_BETWEEN_BLOWS = 600;

    private final Random random = new Random(Long.getLong("parlour.seed", 1));

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void aMoveThatAnyoneSawSurvivesSigkill(TestStorage.Kind kind) {
        try (ContinuousGames crowd = new ContinuousGames(kind.create(scratch), random)) {
            crowd.awaitFullSwing();
            for (int kill = 0; kill < KILLS; kill++) {
                awaitARandomMoment(crowd);
                crowd.doomed().close();
                crowd.restart();
            }
            finish(crowd, KILLS + " kills on " + kind);
            assertThat(crowd.counts().resent())
                    .as("moves that a kill left unanswered")
                    .hasPositiveValue();
        }
    }

    @Test
    void sigtermWarnsEveryoneLosesNothingAndExitsWithZero() {
        try (ContinuousGames crowd = new ContinuousGames(TestStorage.Kind.SQLITE.create(scratch), random)) {
            crowd.awaitAMoveInEveryGame();
            assertThat(crowd.doomed().terminate()).isZero();
            crowd.restart();
            finish(crowd, "SIGTERM");
            assertThat(crowd.counts().warned()).hasValue(2 * ContinuousGames.GAMES);
        }
    }

    @Test
    void playWaitsWhilePostgresIsDownAndGoesOnByItself() {
        try (PostgresProcess postgres = PostgresProcess.start();
                ContinuousGames crowd = new ContinuousGames(TestStorage.postgres(scratch, postgres), random)) {
            sufferOutages(crowd, postgres::stop, postgres::restart);
            finish(crowd, OUTAGES + " stops of PostgreSQL");
        }
    }

    /** A limit of nothing on the size of its files makes the process's every write fail, as on a full disk. */
    @Test
    void playWaitsWhileTheDiskTakesNoWritesAndGoesOnByItself() {
        Path prlimit = Needs.program("prlimit");
        try (ContinuousGames crowd = new ContinuousGames(TestStorage.Kind.SQLITE.create(scratch), random)) {
            String pid = "--pid=" + crowd.server().pid();
            sufferOutages(crowd, () -> run(prlimit, pid, "--fsize=0:"), () -> run(prlimit, pid, "--fsize=unlimited:"));
            finish(crowd, OUTAGES + " spells of failing writes");
        }
    }

    private void sufferOutages(ContinuousGames crowd, Runnable begin, Runnable end) {
        crowd.awaitFullSwing();
        for (int outage = 0; outage < OUTAGES; outage++) {
            awaitARandomMoment(crowd);
            int refused = crowd.counts().refused().get();
            begin.run();
            crowd.await("a failing /readyz", () -> !crowd.server().isReady());
            crowd.await("refused moves", () -> crowd.counts().refused().get() > refused + ContinuousGames.GAMES);
            assertThat(crowd.server().get("/healthz").statusCode()).isEqualTo(200);
            end.run();
            crowd.await("a passing /readyz", crowd.server()::isReady);
            crowd.awaitAMoveInEveryGame();
        }
    }

    private void awaitARandomMoment(ContinuousGames crowd) {
        crowd.awaitMoves(1 + random.nextInt(MOST_MOVES_BETWEEN_BLOWS));
    }

    private static void finish(ContinuousGames crowd, String blows) {
        int games = crowd.finishAndAudit();
        assertThat(crowd.counts().gaveUp()).as("connections that went silent").hasValue(0);
        System.out.printf("%s: %d games match their replays; %s%n", blows, games, crowd.counts());
    }

    private static void run(Path program, String pid, String limit) {
        try {
            Process process = new ProcessBuilder(program.toString(), pid, limit).start();
            assertThat(process.onExit().join().exitValue())
                    .as("the status of %s", program)
                    .isZero();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
