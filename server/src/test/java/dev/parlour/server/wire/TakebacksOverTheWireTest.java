package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.ReplayPlayback;
import dev.parlour.protocol.Replay;
import dev.parlour.server.testing.DiceGame;
import dev.parlour.server.testing.ManualTime;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TakebacksOverTheWireTest extends WireTestBase {
    private static final String MOVE = "{'kind':'move','text':'%s'}";

    private static void play(TwoPlayerRoom game, String... moves) {
        List.of(moves).forEach(text -> game.move(game.toMove(), MOVE.formatted(text)));
    }

    private static JsonNode takeBack(TwoPlayerRoom game, int asker) {
        assertHas(game.request(asker, "takeback").path("offers"), "{'takeback':[%d]}", asker);
        JsonNode update = game.request(1 - asker, "takeback");
        game.seat(asker).update(game.code(), update.path("seq").intValue());
        return update;
    }

    @Test
    void theReplayItsFramesAndThePgnShowTheFinalLine() {
        TwoPlayerRoom game = server.start("'game':'chess','clock':{'initial':600,'increment':0}");
        play(game, "e4", "e5", "Qh5", "g6");
        assertHas(takeBack(game, 0).path("view"), "{'history':['e4','e5']}");
        play(game, "Nf3");
        takeBack(game, 1);
        play(game, "c5", "Nc3");
        game.request(1, "resign");

        Replay replay = server.verifiedReplay(game.code(), Catalog.installed());
        assertThat(replay.moves())
                .map(turn -> turn.move().json().path("text").stringValue())
                .containsExactly("e4", "c5", "Nc3");
        assertHas(server.json("/api/replays/" + game.code() + "/frames"), "{'total':4}");
        assertThat(server.get("/api/replays/" + game.code() + ".pgn").body())
                .contains("c5", "2. Nc3")
                .doesNotContain("Qh5");
    }

    @Test
    void aServersBotGrantsOneAtOnceAndPlaysOn() {
        WireClient anne = server.guest("Anne");
        String room = anne.create("'game':'chess','bot':'easy','seat':0");
        anne.move(room, MOVE, "e4");
        JsonNode back = anne.request("takeback", room);
        assertHas(back.path("view"), "{'history':[]}");

        int moved = anne.move(room, MOVE, "d4").path("seq").intValue();
        assertHas(anne.update(room, moved + 1), "{'toMove':[0],'undoable':true}");
    }

    @Test
    void aRatedGameHasNone() {
        TwoPlayerRoom game = server.queue("'game':'chess'");
        play(game, "e4");
        assertHas(game.update(0), "{'undoable':null}");
        JsonNode refusal = game.request(0, "takeback");
        assertError(refusal, "bad_message");
        assertHas(refusal, "{'message':'No move can be taken back in a rated game.'}");
    }

    @Test
    void diceAfterATakebackAreTheSameAfterARestartAndInTheReplay(@TempDir Path data) {
        Catalog catalog = new Catalog(List.of(new DiceGame()));
        TwoPlayerRoom game;
        JsonNode view;
        try (TestServer first = new TestServer(catalog, new ManualTime(), "--data=" + data)) {
            game = first.start("'game':'dice'");
            game.move(0, "{'kind':'one'}");
            takeBack(game, 0);
            view = game.move(0, "{'kind':'roll'}").path("view");
        }
        try (TestServer second = new TestServer(catalog, new ManualTime(), "--data=" + data)) {
            assertHas(second.resume(game).request(1, "resign"), "{'view':%s}", view);
            List<ReplayPlayback.Frame> frames =
                    ReplayPlayback.frames(second.verifiedReplay(game.code(), catalog), catalog);
            assertThat(frames).hasSize(2);
            assertThat(frames.get(1).match().view(new Viewer(null, true))).hasToString(view.toString());
        }
    }
}
