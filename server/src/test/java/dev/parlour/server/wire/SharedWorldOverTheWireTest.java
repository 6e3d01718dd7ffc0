package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Viewer;
import dev.parlour.match.GameCatalog;
import dev.parlour.match.ReplayPlayback;
import dev.parlour.match.ReplayVerifier;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Replay;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.TickingCounterGame;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SharedWorldOverTheWireTest {

    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = serve(GameCatalog.installed());

    private final WireClient anne = server.guest("Anne");

    private TestServer serve(GameCatalog catalog) {
        return new TestServer(Server.start(catalog, time, "--memory", "--port", "0"));
    }

    private static JsonNode move(WireClient who, String room, String move) {
        return who.expect("update", "{'type':'move','room':'%s','move':%s}", room, move);
    }

    @Test
    void theQueueOpensAListedWorldAtOnce() {
        anne.expect("queued", "{'type':'queue','game':'life'}");

        assertHas(anne.last("update").path("view"), "{'generation':0,'population':0,'running':false}");
        assertHas(anne.last("room"), "{'status':'playing','rated':false}");
        assertHas(anne.last("room").at("/players/0"), "{'name':'Anne','rating':null}");
        assertThat(server.get("/api/rooms").body()).contains(TestServer.code(anne.last("room")));
    }

    @Test
    void aWorldTakesNoClockAndNoBot() {
        assertError(anne.ask("{'type':'create','game':'life','clock':{'initial':60,'increment':0}}"), "bad_options");
        assertError(anne.ask("{'type':'create','game':'life','bot':'easy'}"), "bad_options");
    }

    @Test
    void aGameDescribesOptionsAsTheyAreTyped() {
        assertHas(
                WireClient.json(
                        "%s", server.get("/api/games/life?Width=9&rule=23/36").body()),
                "{'seats':8,'options':{'width':9,'height':20,'edge':'dead','rule':'B36/S23'}}");
        assertThat(server.get("/api/games/life?wdth=9").body()).contains("bad_options", "width, height");
    }

    @Test
    void anExpiredWorldReplaysToWhatWasLastSeen() {
        String room = TestServer.code(anne.expect("room", "{'type':'create','game':'life'}"));
        move(anne, room, "{'kind':'randomize'}");
        move(anne, room, "{'kind':'run','perSecond':30}");
        Awaitility.await().pollInterval(Duration.ofMillis(5)).until(() -> {
            time.advance(Duration.ofMillis(100));
            return anne.last("update").at("/view/generation").asInt() > 10;
        });
        move(anne, room, "{'kind':'set','cells':[[1,1],[1,2],[2,1]],'alive':true}");
        anne.settle();

        Awaitility.await().pollInterval(Duration.ofMillis(5)).until(() -> {
            time.advance(Duration.ofHours(12));
            return anne.last("update").has("result");
        });

        Replay replay = Codec.read(server.get("/api/replays/" + room).body(), Replay.class);
        ReplayVerifier.verify(replay, GameCatalog.installed());
        List<ReplayPlayback.Frame> frames = ReplayPlayback.frames(replay, GameCatalog.installed());
        assertThat(replay.result().reason()).isEqualTo("expired");
        assertThat(WireClient.json("%s", frames.get(frames.size() - 1).match().view(new Viewer(null, true))))
                .isEqualTo(anne.last("update").path("view"));
    }

    @Test
    void aHeavyMoveDelaysNoOtherRoomEvenOnItsOwnLoop() {
        TickingCounterGame game = new TickingCounterGame();
        try (TestServer slow = serve(new GameCatalog(List.of(game)))) {
            WireClient first = slow.guest("Anne");
            WireClient second = slow.guest("Ben");
            String held = TestServer.code(first.expect("room", "{'type':'create','game':'metronome'}"));
            String free = TestServer.code(first.expect("room", "{'type':'create','game':'metronome'}"));
            second.expect("room", "{'type':'join','room':'%s'}", free);

            int heavy = first.post(
                    "{'type':'move','room':'%s','move':%s}", held, TickingCounterGame.speed(TickingCounterGame.HEAVY));
            game.heavyBegun.join();
            move(second, free, TickingCounterGame.speed(0).toString());
            game.heavyMayEnd.complete(null);

            assertHas(first.answer(heavy), "{'type':'update','turn':1}");
        }
    }
}
