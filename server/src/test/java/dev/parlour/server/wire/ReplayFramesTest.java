package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A finished game, position by position, over HTTP. */
class ReplayFramesTest {
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(time, "--memory");

    private JsonNode frames(String room, String query) {
        return WireClient.json(
                "%s", server.get("/api/replays/" + room + "/frames" + query).body());
    }

    @Test
    void secretsAreShownOnlyOnceTheGameIsOver() {
        TwoPlayerRoom game = server.firing();
        assertHas(frames(game.code(), ""), "{'code':'not_found'}");
        game.request(1, "resign");

        JsonNode page = frames(game.code(), "?from=3");

        assertHas(page, "{'from':3,'total':5}");
        assertThat(page.path("frames")).hasSize(2);
        assertHas(page.at("/frames/0"), "{'seat':1,'toMove':[1],'clocks':null}");
        assertHas(page.at("/frames/1"), "{'toMove':[]}");
        assertThat(page.at("/frames/1/view/boards")).isEqualTo(game.update(1).at("/view/boards"));
        assertThat(frames(game.code(), "?from=5").path("frames")).isEmpty();
        assertHas(frames(game.code(), "?from=-1"), "{'code':'bad_message'}");
    }

    @Test
    void clocksStandAsEachSeatLeftThemAndAFallenFlagShowsNothingLeft() {
        TwoPlayerRoom game = server.start("'game':'chess','clock':{'initial':60,'increment':2}");
        game.move(0, "{'kind':'move','text':'e4'}");
        JsonNode live = game.move(1, "{'kind':'move','text':'e5'}");
        game.move(0, "{'kind':'move','text':'Nf3'}");
        time.advanceUntil(
                Duration.ofSeconds(10), () -> game.seat(0).last("update").has("result"));

        JsonNode frames = frames(game.code(), "").path("frames");

        assertHas(frames.path(0), "{'clocks':[60000,60000],'seat':null,'events':[],'toMove':[0]}");
        assertThat(frames.at("/2/clocks")).isEqualTo(live.path("clocks"));
        assertThat(frames.at("/2/events")).isEqualTo(live.path("events"));
        assertHas(frames.path(3), "{'clocks':[64000,0]}");
    }
}
