package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TwoPlayerRoom.WATER;
import static dev.parlour.server.wire.TwoPlayerRoom.fire;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HistoryTest extends WireTestBase {
    @Test
    void pagesFollowTheLineThatTakebacksLeave() {
        TwoPlayerRoom game = server.start("'game':'chess','clock':{'initial':600,'increment':5}");
        play(game, "e4", "e5", "Nf3", "Nc6");
        game.request(0, "takeback");
        assertHas(game.request(1, "takeback"), "{'undone':2}");
        game.seat(0).await(WireClient.where("/undone", 2));
        assertThat(lastMoves(history(game.seat(0), game, ""))).containsExactly("", "e4", "e5");
        play(game, "Bc4", "Bc5");

        JsonNode last = history(game.seat(1), game, ",'size':2");
        assertHas(last, "{'from':3,'total':5}");
        assertThat(lastMoves(last)).containsExactly("Bc4", "Bc5");
        assertThat(last.at("/frames/1/clocks/1")).isEqualTo(game.update(1).at("/clocks/1"));
        assertThat(lastMoves(history(game.seat(1), game, ",'from':1,'size':3"))).containsExactly("e4", "e5", "Bc4");
        assertHas(history(game.seat(1), game, ",'from':2000000000,'size':2000000000"), "{'from':5,'frames':[]}");
    }

    @Test
    void eachSeesWhatTheyWereSentAndTheEndRevealsOnlyThePresent() {
        TwoPlayerRoom game = server.placing();
        WireClient watcher = server.watcher("Wendy", game);
        WireClient ownSecondScreen = server.sameAs(game.seat(0)).watch(game.code());
        game.placeFleets().move(game.toMove(), fire(WATER.get(0)));
        List<WireClient> everyone = List.of(game.seat(0), game.seat(1), watcher, ownSecondScreen);
        everyone.forEach(client -> client.update(game.code(), 6));
        everyone.forEach(client -> assertThat(seen(history(client, game, ""))).isEqualTo(sent(client)));
        assertThat(seen(history(server.guest("Stranger"), game, ""))).isEqualTo(sent(watcher));
        assertThat(seen(history(server.sameAs(game.seat(1)), game, ""))).isEqualTo(sent(game.seat(1)));

        List<List<JsonNode>> before = sent(watcher);
        game.request(0, "resign");
        watcher.awaitResult();
        JsonNode after = history(watcher, game, "");
        assertThat(seen(after)).hasSize(6).startsWith(before.get(0)).containsAll(before.subList(0, 5));
        assertThat(after.at("/frames/5/view")).isEqualTo(watcher.last("update").path("view"));
        assertHas(after.at("/frames/5"), "{'toMove':[]}");
    }

    @Test
    void aRequestThatHasNoAnswerIsToldWhy() {
        WireClient anne = server.guest("Anne");
        String waiting = TestServer.open(anne);
        assertError(anne.request("history", waiting), "not_your_turn");
        assertError(anne.ask("{'type':'history','room':'%s','from':-1}", waiting), "bad_message");
        assertError(anne.ask("{'type':'history','room':'%s','size':0}", waiting), "bad_message");
        assertError(anne.request("history", "ABCDEFGH"), "no_such_room");
        assertError(anne.request("history", anne.create("'game':'life'")), "bad_message");
    }

    private static void play(TwoPlayerRoom game, String... moves) {
        Stream.of(moves).forEach(text -> game.move(game.toMove(), "{'kind':'move','text':'" + text + "'}"));
    }

    private static JsonNode history(WireClient client, TwoPlayerRoom game, String fields) {
        return client.expect("history", "{'type':'history','room':'%s'%s}", game.code(), fields);
    }

    private static List<String> lastMoves(JsonNode history) {
        return history.path("frames")
                .valueStream()
                .map(frame -> frame.at("/view/history"))
                .map(moves -> moves.path(moves.size() - 1).asString(""))
                .toList();
    }

    private static List<List<JsonNode>> seen(JsonNode history) {
        return history.path("frames").valueStream().map(HistoryTest::position).toList();
    }

    private static List<List<JsonNode>> sent(WireClient client) {
        return client.received("update").stream().map(HistoryTest::position).toList();
    }

    private static List<JsonNode> position(JsonNode message) {
        return Stream.of("view", "toMove", "events").map(message::path).toList();
    }
}
