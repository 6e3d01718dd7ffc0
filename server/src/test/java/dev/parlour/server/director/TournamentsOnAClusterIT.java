package dev.parlour.server.director;

import static dev.parlour.server.director.TournamentRequests.ask;
import static dev.parlour.server.director.TournamentRequests.create;
import static dev.parlour.server.director.TournamentRequests.invitations;
import static dev.parlour.server.director.TournamentRequests.send;
import static dev.parlour.server.wire.MatchRequests.account;
import static dev.parlour.server.wire.WireClient.where;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import dev.parlour.server.wire.InProcessCluster;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class TournamentsOnAClusterIT {
    private static final int ENTRANTS = 40;
    private static final int ROUNDS = 3;

    @AutoClose
    private final InProcessCluster cluster = new InProcessCluster();

    @Test
    void twoNodesThatAddToATournamentAtOnceEnterAndPairEveryoneOnce() {
        List<TestServer> nodes = List.of(new TestServer(cluster.join()), new TestServer(cluster.join()));
        WireClient teacher = account(nodes.get(0), "Teacher");
        String code = create(teacher, "swiss", ",'rounds':" + ROUNDS);
        WireClient watcher = nodes.get(1).guest("Watcher");
        send(watcher, "follow", code);

        List<WireClient> bots = IntStream.range(0, ENTRANTS)
                .mapToObj(i -> bot(nodes.get(i % 2), i))
                .toList();
        bots.forEach(bot -> bot.post("{'type':'enter','tournament':'%s'}", code));
        assertThat(bots.stream().map(bot -> bot.answer(2).path("entrant").intValue()))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, ENTRANTS).boxed().toList());

        ask(teacher, "startTournament", code);
        for (int round = 0; round < ROUNDS; round++) {
            int game = round;
            Awaitility.await()
                    .until(() -> bots.stream().allMatch(bot -> invitations(bot).size() > game));
            bots.forEach(bot -> bot.join(invitations(bot).get(game)));
            bots.forEach(bot -> bot.request("resign", invitations(bot).get(game)));
        }

        JsonNode end = watcher.awaitLast("standings", where("/tournament/status", "over"))
                .path("tournament");
        assertThat(end.path("games").findValuesAsString("room"))
                .hasSize(ENTRANTS / 2 * ROUNDS)
                .doesNotHaveDuplicates();
        assertThat(end.path("standings").findValues("points").stream()
                        .mapToDouble(JsonNode::doubleValue)
                        .sum())
                .isEqualTo(ENTRANTS / 2 * ROUNDS);
        assertThat(bots).allSatisfy(bot -> assertThat(invitations(bot)).hasSize(ROUNDS));
    }

    @Test
    void whoeverDoesNotComeForfeitsAlsoWhenTheRoomsNodeHasGone() {
        Server leaver = cluster.join();
        TestServer stayer = new TestServer(cluster.join());
        WireClient teacher = account(stayer, "Teacher");
        String code = create(teacher, "swiss", ",'rounds':1");
        List<WireClient> bots =
                IntStream.range(0, ENTRANTS).mapToObj(i -> bot(stayer, i)).toList();
        bots.forEach(bot -> send(bot, "enter", code));
        send(teacher, "startTournament", code);
        Awaitility.await()
                .until(() -> bots.stream().noneMatch(bot -> invitations(bot).isEmpty()));
        List<WireClient> present = List.copyOf(bots.stream()
                .collect(toMap(bot -> invitations(bot).get(0), bot -> bot, (first, second) -> first))
                .values());
        present.forEach(bot -> bot.join(invitations(bot).get(0)));
        assertThat(leaver.rooms()).isPositive();

        leaver.close();

        JsonNode end = Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> send(teacher, "follow", code), where("/status", "over"));
        assertThat(end.path("games")).hasSize(ENTRANTS / 2).allMatch(where("/result/reason", "no_show"));
        assertThat(end.path("standings"))
                .filteredOn(row -> row.path("points").doubleValue() == 1)
                .map(row -> row.path("name").stringValue())
                .containsExactlyInAnyOrderElementsOf(
                        present.stream().map(bot -> "Bot " + bots.indexOf(bot)).toList());
    }

    private static WireClient bot(TestServer node, int number) {
        WireClient bot = node.connect();
        bot.expect("welcome", "{'type':'hello','protocol':1,'bot':true,'name':'Bot %d'}", number);
        return bot;
    }
}
