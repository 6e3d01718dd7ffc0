package dev.parlour.server.plugin;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import dev.parlour.match.Catalog;
import dev.parlour.server.testing.CapturedLog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A game that throws ends only its own room. */
class BrokenGameTest {
    private static final String PASS = "{'kind':'pass','number':%d}";

    @AutoClose
    private final CapturedLog log = new CapturedLog("dev.parlour.server.host", Level.WARN);

    @AutoClose
    private final TestServer server =
            new TestServer(new Catalog(List.of(new ThrowingGame())), new ManualTime(), "--memory");

    @ParameterizedTest
    @ValueSource(strings = {"play", "status", "view", "legalMoves", "score"})
    void itsRoomIsAbortedUnratedAndLoggedWhileOthersGoOn(String method) {
        TwoPlayerRoom healthy = queue("never");
        TwoPlayerRoom game = queue(method);
        game.move(0, PASS.formatted(10));
        game.move(1, PASS.formatted(11));

        assertError(game.attempt(0, PASS.formatted(12)), "internal");

        JsonNode result = game.seat(1)
                .awaitLast("update", where("/result/reason", "aborted"))
                .path("result");
        assertHas(game.seat(1).awaitLast("room", where("/status", "over")).at("/players/1"), "{'ratingChange':null}");
        assertThat(reproduction())
                .containsSubsequence(
                        game.code(),
                        "game brittle version 1, options {\"breaks\":\"" + method,
                        "seed " + result.path("seed").stringValue(),
                        "seat 0: {\"kind\":\"pass\",\"number\":10}, seat 1: {\"kind\":\"pass\",\"number\":11}",
                        "while handling {\"kind\":\"pass\",\"number\":12}");
        assertHas(healthy.move(0, PASS.formatted(0)), "{'toMove':[1]}");
    }

    @Test
    void aGameThatCannotStartTellsBothPlayersAndFreesThem() {
        WireClient anne = server.guest("Anne");
        String room = anne.create("'game':'brittle','options':{'breaks':'start'}");

        assertError(server.guest("Ben").request("join", room), "internal");

        anne.awaitLast("room", where("/status", "over"));
        assertHas(server.sameAs(anne).last("welcome"), "{'rooms':[]}");
        assertThat(reproduction()).containsPattern("\"start\"}, seed [0-9a-f]{64}, moves \\[]");
    }

    private TwoPlayerRoom queue(String breaks) {
        TwoPlayerRoom game = server.queue("'game':'brittle','options':{'breaks':'%s'}".formatted(breaks));
        game.seats().forEach(client -> assertHas(client.last("queued"), "{'rated':true}"));
        return game;
    }

    private String reproduction() {
        return await().until(log::text, lines -> lines.contains("To reproduce"));
    }
}
