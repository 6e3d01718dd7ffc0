package dev.parlour.server.cluster;

import static dev.parlour.server.wire.MatchRequests.account;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.wire.InProcessCluster;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class ChallengesOnAClusterIT {
    private static final String CHESS = "{'type':'challenge','game':'chess','player':'%s'}";

    @AutoClose
    private final InProcessCluster cluster = new InProcessCluster();

    @Test
    void twoWhoChallengeEachOtherAtOnceFromTwoNodesGetOneChallenge() {
        TestServer here = new TestServer(cluster.join());
        TestServer there = new TestServer(cluster.join());
        for (int round = 0; round < 6; round++) {
            List<WireClient> pair = List.of(account(here, "Anne " + round), account(there, "Ben " + round));
            int first = pair.get(0).post(CHESS, "Ben " + round);
            int second = pair.get(1).post(CHESS, "Anne " + round);
            List<JsonNode> answers =
                    List.of(pair.get(0).answer(first), pair.get(1).answer(second));
            int winner = type("room").test(answers.get(0)) ? 0 : 1;
            assertHas(answers.get(1 - winner), "{'reason':'challenged_you'}");

            String room = code(answers.get(winner));
            WireClient challenged = pair.get(1 - winner);
            challenged.await(where("/code", "invited"));
            assertThat(challenged.ask("{'type':'challenges'}").path("received"))
                    .singleElement()
                    .matches(where("/room", room));
            if (round % 2 == 0) {
                assertHas(challenged.join(room), "{'status':'playing'}");
            } else {
                assertHas(challenged.ask("{'type':'block','room':'%s'}", room), "{'received':[]}");
                pair.get(winner).await(where("/code", "challenge_declined"));
            }
        }
    }

    @Test
    void aTurnByCorrespondenceReachesAPlayerOnEitherNode() {
        TestServer here = new TestServer(cluster.join());
        TestServer there = new TestServer(cluster.join());
        WireClient anne = account(here, "Anne");
        WireClient ben = account(there, "Ben");
        List<WireClient> elsewhere = List.of(here.sameAs(ben), there.sameAs(ben));
        String room =
                code(anne.ask("{'type':'challenge','game':'chess','player':'Ben','seat':0,'clock':{'perMove':86400}}"));
        ben.join(room);

        anne.move(room, "{'kind':'move','text':'e4'}");

        elsewhere.forEach(tab -> tab.await(message -> message.path("yourTurn").asBoolean(false)));
        anne.settle();
        assertHas(there.sameAs(ben).last("welcome"), "{'turns':['%s']}", room);
    }
}
