package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.ReplayPlayback;
import dev.parlour.protocol.Replay;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.TickingCounterGame;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SharedWorldOverTheWireTest {

    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(time, "--memory");

    private final WireClient anne = server.guest("Anne");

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
                server.json("/api/games/life?Width=9&rule=23/36"),
                "{'seats':8,'options':{'width':9,'height':20,'edge':'dead','rule':'B36/S23'}}");
        assertThat(server.get("/api/games/life?wdth=9").body()).contains("bad_options", "width, height");
    }

    @Test
    void anExpiredWorldReplaysToWhatWasLastSeen() {
        String room = anne.create("'game':'life'");
        anne.move(room, "{'kind':'randomize'}");
        anne.move(room, "{'kind':'run','perSecond':30}");
        time.advanceUntil(
                Duration.ofMillis(100),
                () -> anne.last("update").at("/view/generation").asInt() > 10);
        anne.move(room, "{'kind':'set','cells':[[1,1],[1,2],[2,1]],'alive':true}");
        anne.settle();

        time.advanceUntil(Duration.ofHours(12), () -> anne.last("update").has("result"));

        Replay replay = server.verifiedReplay(room, Catalog.installed());
        List<ReplayPlayback.Frame> frames = ReplayPlayback.frames(replay, Catalog.installed());
        assertThat(replay.result().reason()).isEqualTo("expired");
        assertThat(WireClient.json("%s", frames.get(frames.size() - 1).match().view(new Viewer(null, true))))
                .isEqualTo(anne.last("update").path("view"));
    }

    @Test
    void aHeavyMoveDelaysNoOtherRoomEvenOnItsOwnLoop() {
        TickingCounterGame game = new TickingCounterGame();
        try (TestServer slow = new TestServer(new Catalog(List.of(game)), time, "--memory")) {
            WireClient first = slow.guest("Anne");
            WireClient second = slow.guest("Ben");
            String held = first.create("'game':'metronome'");
            String free = first.create("'game':'metronome'");
            second.join(free);

            int heavy = first.post(
                    "{'type':'move','room':'%s','move':%s}", held, TickingCounterGame.speed(TickingCounterGame.HEAVY));
            game.heavyBegun.join();
            second.move(free, TickingCounterGame.speed(0).toString());
            game.heavyMayEnd.complete(null);

            assertHas(first.answer(heavy), "{'type':'update','turn':1}");
        }
    }
}
