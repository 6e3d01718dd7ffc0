package dev.parlour.server.director;

import static dev.parlour.server.director.TournamentRequests.ask;
import static dev.parlour.server.director.TournamentRequests.assertRefused;
import static dev.parlour.server.director.TournamentRequests.create;
import static dev.parlour.server.director.TournamentRequests.send;
import static dev.parlour.server.wire.MatchRequests.account;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.WireClient.where;

import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TournamentsInMemoryTest {
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(time, "--memory", "--no-rate-limits");

    @Test
    void onlyTheNewestFinishedOnesAreKeptAndFewCanBeFollowed() {
        WireClient teacher = account(server, "Teacher");
        String open = create(teacher, "swiss", "");
        List<String> finished = Stream.generate(() -> create(teacher, "swiss", ""))
                .map(code ->
                        send(teacher, "cancelTournament", code).path("code").stringValue())
                .limit(201)
                .toList();

        // Asking for it would keep it in the director's memory, so each try first waits for that to be empty.
        Awaitility.await().until(() -> {
            time.advanceUntil(
                    Duration.ofSeconds(10), () -> server.get("/metrics").body().contains("parlour_tournaments 0"));
            return where("/type", "error").test(ask(teacher, "cancelTournament", finished.get(0)));
        });
        assertError(ask(teacher, "follow", finished.get(0)), "no_such_tournament");
        send(teacher, "follow", open);
        finished.subList(1, 16).forEach(code -> send(teacher, "follow", code));
        assertRefused(ask(teacher, "follow", finished.get(16)), "too_many_tournaments");
        send(teacher, "follow", open);
    }
}
