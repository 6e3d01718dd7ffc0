package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.testing.RawSocket;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere 127.0.0.1 may be the only loopback address")
class AbuseIT {
    private static final int PAIRS = 100;
    private static final int COPIES_OF_EACH_SCENARIO = 10;
    private static final String ACCOUNT = "Anne";
    private static final String PASSWORD = "correct horse";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CountDownLatch abuseEnded = new CountDownLatch(1);

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES)
    void normalGamesFinishWhileEachKindOfAbuseHitsItsLimit(@TempDir Path scratch) throws Exception {
        TestStorage storage = TestStorage.Kind.SQLITE.create(scratch);
        try (ServerProcess server = new ServerProcess(storage, List.of("-Xmx256m"), List.of());
                LoopbackAddresses addresses = new LoopbackAddresses(server.port())) {
            register(addresses.guest());
            List<SteadyPlayers> pairs = new ArrayList<>();
            while (pairs.size() < PAIRS) {
                pairs.add(new SteadyPlayers(addresses, abuseEnded));
            }
            try {
                playDuringAbuse(pairs, new AbuseScenarios(server, addresses, threads));
            } finally {
                server.assertNoErrorLogged();
            }

            assertThat(server.isReady()).isTrue();
            new SteadyPlayers(addresses, abuseEnded).play();
            report(pairs);
        }
    }

    private void playDuringAbuse(List<SteadyPlayers> pairs, AbuseScenarios abuse) throws Exception {
        List<Callable<String>> all =
                new ArrayList<>(List.of(abuse::silence, abuse.stalledReaders(), abuse.logins(ACCOUNT, PASSWORD)));
        for (Callable<String> single :
                List.<Callable<String>>of(abuse::flood, abuse::slowHandshake, abuse::endlessMessage, abuse::deepJson)) {
            all.addAll(Collections.nCopies(COPIES_OF_EACH_SCENARIO, single));
        }
        List<Future<String>> outcomes = all.stream().map(this::launch).toList();
        List<Future<SteadyPlayers>> play =
                pairs.stream().map(pair -> threads.submit(pair::play)).toList();
        for (Future<String> outcome : outcomes) {
            outcome.get();
        }
        abuseEnded.countDown();
        for (Future<SteadyPlayers> pair : play) {
            pair.get();
        }
    }

    private Future<String> launch(Callable<String> scenario) {
        long start = System.nanoTime();
        return threads.submit(() -> {
            String outcome = scenario.call();
            System.out.printf("After %.1f s %s%n", (System.nanoTime() - start) / 1e9, outcome);
            return outcome;
        });
    }

    private static void register(RawSocket client) throws Exception {
        client.send("{'type':'register','name':'%s','password':'%s'}".formatted(ACCOUNT, PASSWORD));
        client.readUntil("\"guest\":false");
    }

    private static void report(List<SteadyPlayers> pairs) {
        List<Duration> waits =
                pairs.stream().flatMap(pair -> pair.waits().stream()).sorted().toList();
        System.out.printf(
                "%d honest games, %d moves: p50 %.1f ms, p99 %.1f ms, worst %d ms; load average %.1f%n",
                pairs.stream().mapToInt(SteadyPlayers::games).sum(),
                waits.size(),
                waits.get(waits.size() / 2).toNanos() / 1e6,
                waits.get(waits.size() * 99 / 100).toNanos() / 1e6,
                waits.get(waits.size() - 1).toMillis(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }
}
