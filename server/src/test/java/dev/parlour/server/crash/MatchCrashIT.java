package dev.parlour.server.crash;

import dev.parlour.server.process.TestStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real-time matches on packaged servers that are killed while they tick. */
class MatchCrashIT {
    @TempDir
    private Path scratch;

    @Test
    @Tag("system")
    void aMatchComesBackAtItsTickAndWaitsForItsPlayers() {
        playThroughKills(TestStorage.Kind.SQLITE.create(scratch), 1, new Random(0));
    }

    /** Four servers run side by side, since most of a round is the countdown. */
    @Test
    @Tag("slow")
    void aHundredKillsTakeBackNoTick() throws IOException, InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<?>> runs = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            TestStorage.Kind kind = seed % 2 == 0 ? TestStorage.Kind.SQLITE : TestStorage.Kind.POSTGRES;
            TestStorage storage = kind.create(Files.createDirectory(scratch.resolve("server" + seed)));
            Random random = new Random(seed);
            runs.add(threads.submit(() -> playThroughKills(storage, 25, random)));
        }
        threads.shutdown();
        for (Future<?> run : runs) {
            run.get();
        }
    }

    private static void playThroughKills(TestStorage storage, int kills, Random random) {
        try (ServerProcesses servers = ServerProcesses.ofOne(storage)) {
            List<SnakesThroughFaults> matches = Stream.generate(
                            () -> new SnakesThroughFaults(servers.server(0), room -> true))
                    .limit(2)
                    .toList();
            for (int kill = 0; kill < kills; kill++) {
                matches.forEach(match -> match.play(random));
                servers.takeOutOfService(0).close();
                servers.start(0);
                matches.forEach(match -> match.comeBackOn(servers.server(0)));
            }
            matches.forEach(match -> match.play(random));
            matches.forEach(match -> match.finishOn(servers.server(0)));
        }
    }
}
