package dev.parlour.server.cluster;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import dev.parlour.server.wire.InProcessCluster;
import dev.parlour.server.wire.MatchRequests;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("system")
class MatchesOnAClusterIT {
    private static final String MATCH = "{'game':'chess','key':'%d','players':[{'name':'Anne'},{'name':'Ben'}]}";

    @AutoClose
    private final InProcessCluster cluster = new InProcessCluster();

    @Test
    @Tag("slow")
    void aMatchIsOpenedOnceFromAnyNodeAndOutlivesItsOwn(@TempDir Path folder) {
        Path token = folder.resolve("token");
        TestServer stayer = new TestServer(cluster.join("--admin-token-file=" + token));
        Server leaver = cluster.join("--admin-token-file=" + token);
        MatchRequests here = new MatchRequests(stayer.port(), token);
        MatchRequests there = new MatchRequests(leaver.port(), token);
        WireClient anne = MatchRequests.account(stayer, "Anne");
        WireClient ben = MatchRequests.account(stayer, "Ben");
        List<String> rooms = new ArrayList<>();
        while (rooms.size() < 4 || leaver.rooms() == 0) {
            var twin = there.post(MATCH, rooms.size());
            String room = here.create(MATCH, rooms.size());
            assertThat(MatchRequests.code(twin.join())).isEqualTo(room);
            assertHas(ben.await(type("notice").and(where("/room", room))), "{'code':'invited'}");
            assertHas(anne.join(room), "{'status':'waiting'}");
            rooms.add(room);
        }

        leaver.close();

        WireClient stranger = stayer.guest("Cleo");
        for (String room : rooms) {
            assertThat(here.create(MATCH, rooms.indexOf(room))).isEqualTo(room);
            assertError(stranger.request("join", room), "room_full");
            ben.join(room);
            assertHas(anne.update(room, 1), "{'toMove':[0]}");
        }
    }
}
