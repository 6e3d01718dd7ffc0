package dev.parlour.server.scale;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.WireClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks that the packaged server works on a large store, and prints how fast. */
@Tag("slow")
class LargeStoreIT {
    private static final int REQUESTS = 100;
    private static final int DEEP_PAGE = 1_000;

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void aLargeStoreResumesItsGamesAndServesItsPages(TestStorage.Kind kind) {
        TestStorage storage = kind.create(scratch);
        LargeStore store = LargeStore.fill(storage);

        long began = System.nanoTime();
        try (ServerProcess server = new ServerProcess(storage, List.of())) {
            assertThat(server.isReady()).isTrue();
            System.out.printf("%s: ready after %.0f ms%n", kind, millisSince(began));
            try (WireClient client = server.withToken(store.token())) {
                client.join(LargeStore.LAST_ROOM);
                assertHas(client.last("update"), "{'seq':%d,'result':null}", 1 + LargeStore.MOVES);
                System.out.printf("%s: back in a game after %.0f ms%n", kind, millisSince(began));
            }
            for (String round : List.of("at once", "again")) {
                System.out.printf("%s: pages %s, %.0f ms after the start%n", kind, round, millisSince(began));
                String busiest = "/api/players/" + LargeStore.name(0);
                time(server, "leaderboard", "/ratings", i -> "/api/leaderboard/battleship");
                time(
                        server,
                        "leaderboard, deep",
                        "/ratings",
                        i -> "/api/leaderboard/battleship?page=" + (DEEP_PAGE - i));
                time(server, "any player", "/games", i -> "/api/players/" + LargeStore.name(1 + i * 997));
                time(server, "busiest player", "/games", i -> busiest);
                time(server, "busiest player, deep", "/games", i -> busiest + "?page=" + (DEEP_PAGE - i));
            }
            assertThat(server.terminate()).isZero();
        }
        try (Handle sql = storage.open()) {
            assertThat(sql.select("SELECT cause FROM damaged")
                            .mapTo(String.class)
                            .list())
                    .isEmpty();
        }
    }

    private static void time(ServerProcess server, String what, String list, IntFunction<String> path) {
        double[] millis = new double[REQUESTS];
        for (int i = 0; i < REQUESTS; i++) {
            long began = System.nanoTime();
            HttpResponse<String> page = server.get(path.apply(i));
            millis[i] = millisSince(began);
            assertThat(ServerProcess.JSON.readTree(page.body()).at(list).size())
                    .as("the length of %s", page)
                    .isPositive();
        }
        double first = millis[0];
        Arrays.sort(millis);
        System.out.printf(
                "  %-22s first %6.1f ms, median %6.1f ms, worst %6.1f ms%n",
                what, first, millis[REQUESTS / 2], millis[REQUESTS - 1]);
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }
}
