package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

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
    private static final int TABLES = 100;
    private static final int OF_EACH_LONE_ASSAULT = 10;
    private static final String ACCOUNT = "Anne";
    private static final String PASSWORD = "correct horse";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CountDownLatch lifted = new CountDownLatch(1);

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES)
    void honestGamesRunToTheirEndWhileEveryAssaultMeetsItsLimit(@TempDir Path scratch) throws Exception {
        TestStorage storage = TestStorage.Kind.SQLITE.create(scratch);
        try (ServerProcess server = new ServerProcess(storage, List.of("-Xmx256m"), List.of());
                LoopbackAddresses addresses = new LoopbackAddresses(server.port())) {
            register(addresses.guest());
            List<SteadyGame> tables = new ArrayList<>();
            while (tables.size() < TABLES) {
                tables.add(new SteadyGame(addresses, lifted));
            }
            try {
                besiege(tables, new AbuseScenarios(server, addresses, threads));
            } finally {
                assertThat(server.output()).noneMatch(line -> line.matches(".*(OutOf\\w*MemoryError|ERROR).*"));
            }

            assertThat(server.isReady()).isTrue();
            new SteadyGame(addresses, lifted).play();
            report(tables);
        }
    }

    private void besiege(List<SteadyGame> tables, AbuseScenarios abuseScenarios) throws Exception {
        List<Callable<String>> all = new ArrayList<>(List.of(
                abuseScenarios::silence, abuseScenarios.stalledReaders(), abuseScenarios.logins(ACCOUNT, PASSWORD)));
        for (Callable<String> lone : List.<Callable<String>>of(
                abuseScenarios::flood,
                abuseScenarios::slowHandshake,
                abuseScenarios::endlessMessage,
                abuseScenarios::deepJson)) {
            all.addAll(Collections.nCopies(OF_EACH_LONE_ASSAULT, lone));
        }
        List<Future<String>> outcomes = all.stream().map(this::launch).toList();
        List<Future<SteadyGame>> play =
                tables.stream().map(table -> threads.submit(table::play)).toList();
        for (Future<String> outcome : outcomes) {
            outcome.get();
        }
        lifted.countDown();
        for (Future<SteadyGame> table : play) {
            table.get();
        }
    }

    private Future<String> launch(Callable<String> assault) {
        long start = System.nanoTime();
        return threads.submit(() -> {
            String outcome = assault.call();
            System.out.printf("After %.1f s %s%n", (System.nanoTime() - start) / 1e9, outcome);
            return outcome;
        });
    }

    private static void register(RawSocket client) throws Exception {
        client.say("{'type':'register','name':'%s','password':'%s'}".formatted(ACCOUNT, PASSWORD));
        client.until("\"guest\":false");
    }

    private static void report(List<SteadyGame> tables) {
        List<Duration> waits = tables.stream()
                .flatMap(table -> table.waits().stream())
                .sorted()
                .toList();
        System.out.printf(
                "%d honest games, %d moves: p50 %.1f ms, p99 %.1f ms, worst %d ms; load average %.1f%n",
                tables.stream().mapToInt(SteadyGame::games).sum(),
                waits.size(),
                waits.get(waits.size() / 2).toNanos() / 1e6,
                waits.get(waits.size() * 99 / 100).toNanos() / 1e6,
                waits.get(waits.size() - 1).toMillis(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }
}
