package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.GameCatalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A finished game, position by position, over HTTP. */
class FramesTest {
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer tables =
            new TestServer(Server.start(GameCatalog.installed(), time, "--memory", "--port", "0"));

    private JsonNode frames(String room, String query) {
        return WireClient.json(
                "%s", tables.get("/api/replays/" + room + "/frames" + query).body());
    }

    @Test
    void secretsAreShownOnlyOnceTheGameIsOver() {
        BattleshipRoom table = tables.firing();
        assertHas(frames(table.room(), ""), "{'code':'not_found'}");
        table.say(1, "resign");

        JsonNode page = frames(table.room(), "?from=3");

        assertHas(page, "{'from':3,'total':5}");
        assertThat(page.path("frames")).hasSize(2);
        assertHas(page.at("/frames/0"), "{'seat':1,'toMove':[1],'clocks':null}");
        assertHas(page.at("/frames/1"), "{'toMove':[]}");
        assertThat(page.at("/frames/1/view/boards")).isEqualTo(table.update(1).at("/view/boards"));
        assertThat(frames(table.room(), "?from=5").path("frames")).isEmpty();
        assertHas(frames(table.room(), "?from=-1"), "{'code':'bad_message'}");
    }

    @Test
    void clocksStandAsEachSeatLeftThemAndAFallenFlagShowsNothingLeft() {
        WireClient anne = tables.guest("Anne");
        WireClient ben = tables.guest("Ben");
        String room = TestServer.code(
                anne.expect("room", "{'type':'create','game':'chess','clock':{'initial':60,'increment':2}}"));
        ben.expect("room", "{'type':'join','room':'%s'}", room);
        BattleshipRoom table = BattleshipRoom.of(room, anne, ben);
        table.move(0, "{'kind':'move','text':'e4'}");
        JsonNode live = table.move(1, "{'kind':'move','text':'e5'}");
        table.move(0, "{'kind':'move','text':'Nf3'}");
        Awaitility.await().pollInterval(Duration.ofMillis(5)).until(() -> {
            time.advance(Duration.ofSeconds(10));
            return anne.last("update").has("result");
        });

        JsonNode frames = frames(room, "").path("frames");

        assertHas(frames.path(0), "{'clocks':[60000,60000],'seat':null,'events':[],'toMove':[0]}");
        assertThat(frames.at("/2/clocks")).isEqualTo(live.path("clocks"));
        assertThat(frames.at("/2/events")).isEqualTo(live.path("events"));
        assertHas(frames.path(3), "{'clocks':[64000,0]}");
    }
}
