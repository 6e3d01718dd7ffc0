package dev.parlour.server.store;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Results;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.time.Uptime;
import dev.parlour.testing.PostgresProcess;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Two nodes on one PostgreSQL add, number and claim results at the same time. */
class SharedOutboxTest {
    private static final int GAMES_PER_NODE = 25;
    private static final long LEASE_END = 100;

    private record Seen(List<String> claimed, List<String> read) {}

    @Test
    void eachResultIsReadOnceByEachReaderAndClaimedByOneNodeUntilItsLeaseEnds() {
        String url = PostgresProcess.shared().newDatabase();
        try (Database one = open(url, "one");
                Database two = open(url, "two")) {
            new WebhookOutbox(one).enable().join();
            new WebhookOutbox(two).enable().join();
            CompletableFuture<Seen> other = supplyAsync(() -> work(two), task -> new Thread(task).start());
            List<Seen> both = List.of(work(one), other.join());

            List<String> all = rooms(read(one, FeedCursor.START));
            assertThat(all).hasSize(2 * GAMES_PER_NODE).doesNotHaveDuplicates();
            for (Seen seen : both) {
                assertThat(seen.read()).hasSizeGreaterThanOrEqualTo(GAMES_PER_NODE);
                assertThat(seen.read()).isEqualTo(all.subList(0, seen.read().size()));
            }
            assertThat(both.stream().map(Seen::claimed).flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(all);
            assertThat(claim(two, LEASE_END - 1)).isEmpty();
            assertThat(claim(two, LEASE_END)).isEqualTo(all);
        }
    }

    private static Database open(String url, String node) {
        return Database.open(SqlEngine.postgres(url, node), new Uptime(new ManualTime()));
    }

    private static Seen work(Database node) {
        Seen seen = new Seen(new ArrayList<>(), new ArrayList<>());
        FeedCursor cursor = FeedCursor.START;
        for (int game = 0; game < GAMES_PER_NODE; game++) {
            String code = node.node() + game;
            String insert = "INSERT INTO game VALUES (?, 'notepad', 1, ?, '', '', TRUE)";
            node.write(sql -> {
                        ResultIndex.add(sql, code, 1);
                        return sql.execute(insert, code, ResultFeedTest.listing(code));
                    })
                    .join();
            Results page = read(node, cursor);
            assertThat(Stream.concat(seen.read().stream(), rooms(page).stream()))
                    .contains(code);
            seen.read().addAll(rooms(page));
            cursor = FeedCursor.parse(page.next()).orElseThrow();
            seen.claimed().addAll(claim(node, 0));
        }
        return seen;
    }

    private static Results read(Database node, FeedCursor cursor) {
        return new ResultFeed(node).after(cursor, 100).orElseThrow();
    }

    private static List<String> rooms(Results page) {
        return page.results().stream().map(Results.GameResult::room).toList();
    }

    private static List<String> claim(Database node, long date) {
        var claim = new WebhookOutbox.Claim(date, LEASE_END, 100, 0);
        return new WebhookOutbox(node)
                .settleAndClaim(List.of(), claim).join().stream()
                        .map(delivery -> delivery.result().room())
                        .toList();
    }
}
