package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Measures what one address that takes all it can does to the latency of another, on the packaged server. */
@Tag("slow")
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere 127.0.0.1 may be the only loopback address")
class FairnessIT {
    private static final double MOST_RATIO = 3;
    private static final List<Integer> PERCENTILES = List.of(50, 90);
    private static final long PAUSE_MILLIS = 20;
    private static final int LONG_STEPS = 2;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final SoftAssertions softly = new SoftAssertions();

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void oneAddressLeavesAnothersLatencyWithinThreeTimesItsQuietValue(@TempDir Path scratch) throws Exception {
        TestStorage storage = TestStorage.Kind.SQLITE.create(scratch);
        try (ServerProcess server = new ServerProcess(storage, List.of("-Xmx256m"), List.of());
                LoopbackAddresses addresses = new LoopbackAddresses(server.port())) {
            String longWorld = finishedWorld(server, addresses.client(), scratch);
            GreedyAddress greedy = new GreedyAddress(addresses, threads);
            Runnable steps = greedy.endlessSteps();
            Player player = new Player(addresses);
            player.play(Duration.ofSeconds(15)); // This warms the server up.
            Map<String, List<Long>> quiet = player.play(Duration.ofSeconds(15));

            // The slowest requests come last, since they leave the address little time for the rest.
            greedy.bigLoads();
            greedy.bigStrokes();
            greedy.tinyWorlds();
            compare("Loads, strokes and worlds", quiet, player.play(Duration.ofSeconds(20)), greedy);
            steps.run();
            greedy.frames(longWorld, 2 + LONG_STEPS);
            compare("Those with steps and frames", quiet, player.play(Duration.ofSeconds(30)), greedy);

            assertThat(greedy.answers()).containsKeys("load", "set", "1x1 server_full", "step illegal_move");
            addresses.client().createWorld(1024);
            server.assertNoErrorLogged();
            softly.assertAll();
        }
    }

    /** Makes a world that takes seconds to play through, and has the operator end it. */
    private static String finishedWorld(ServerProcess server, RawGuest owner, Path scratch) throws Exception {
        String room = GreedyAddress.chaoticWorld(owner);
        for (int step = 0; step < LONG_STEPS; step++) {
            owner.move(room, "{'kind':'step','generations':32000}");
        }
        server.admin("POST", "end?target=" + room, scratch.resolve("data/admin-token"));
        return room;
    }

    private void compare(
            String title, Map<String, List<Long>> quiet, Map<String, List<Long>> loaded, GreedyAddress greedy) {
        System.out.printf(
                "%s, at a load average of %.1f. The greedy address's answers so far: %s%n",
                title, ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(), greedy.answers());
        loaded.forEach((request, nanos) -> {
            StringBuilder line = new StringBuilder("  %-12s %4d times".formatted(request, nanos.size()));
            for (int percentile : PERCENTILES) {
                double before = millis(quiet.get(request), percentile);
                double after = millis(nanos, percentile);
                line.append("; p%d %.2f to %.2f ms, %.1f times".formatted(percentile, before, after, after / before));
                softly.assertThat(after / before)
                        .as("%s: %s at p%d", title, request, percentile)
                        .isLessThanOrEqualTo(MOST_RATIO);
            }
            System.out.printf("%s; worst %.0f to %.0f ms%n", line, millis(quiet.get(request), 100), millis(nanos, 100));
        });
    }

    private static double millis(List<Long> nanos, int percentile) {
        return nanos.stream().sorted().toList().get((nanos.size() - 1) * percentile / 100) / 1e6;
    }

    /** Two guests at one address, who play chess, draw in a small world and watch their replays. */
    private static final class Player {
        private static final List<String> OPENING = List.of("e4", "e5", "Nf3", "Nc6");

        private final LoopbackAddresses addresses;
        private final InetAddress address;
        private final List<RawGuest> seats;
        private final String world;
        private final String replay;
        private final Semaphore pace = new Semaphore(0);
        private Map<String, List<Long>> waits = new LinkedHashMap<>();

        Player(LoopbackAddresses addresses) throws IOException {
            this.addresses = addresses;
            address = addresses.newAddress();
            seats = List.of(addresses.client(address), addresses.client(address));
            world = seats.get(0).create("life");
            replay = seats.get(0).playShortChess(seats.get(1));
        }

        /** Gives the nanoseconds that each request took, by its kind. */
        Map<String, List<Long>> play(Duration duration) throws Exception {
            waits = new LinkedHashMap<>();
            long end = System.nanoTime() + duration.toNanos();
            while (System.nanoTime() < end) {
                playOneGame();
            }
            return waits;
        }

        private void playOneGame() throws Exception {
            RawGuest anne = seats.get(0);
            String room = anne.create("chess");
            seats.get(1).join(room);
            for (int ply = 0; ply < OPENING.size(); ply++) {
                RawGuest mover = seats.get(ply % 2);
                String move = RawGuest.chess(OPENING.get(ply));
                time("chess move", () -> mover.move(room, move));
                time("Life stroke", () -> anne.move(world, "{'kind':'set','cells':[[1,1]],'alive':true}"));
                time("Life glider", () -> anne.move(world, RawGuest.GLIDER));
                assertThat(time("replay", () -> addresses.get(address, "/api/replays/" + replay + "/frames")))
                        .contains("\"total\":3");
            }
            for (RawGuest seat : seats) {
                seat.leave(room);
            }
        }

        private String time(String kind, Callable<String> request) throws Exception {
            // A timer paces the requests, since the pause between them sets the rate of the load.
            CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(pace::release);
            pace.acquire();
            long sent = System.nanoTime();
            String answer = request.call();
            waits.computeIfAbsent(kind, first -> new ArrayList<>()).add(System.nanoTime() - sent);
            return answer;
        }
    }
}
