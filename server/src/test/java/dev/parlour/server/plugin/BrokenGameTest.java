package dev.parlour.server.plugin;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import dev.parlour.match.GameCatalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** A game that throws takes only its own room with it. */
class BrokenGameTest {
    private static final String PASS = "{'kind':'pass','number':%d}";

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Logger logger = (Logger) LoggerFactory.getLogger("dev.parlour.server.host");
    private final AppenderBase<ILoggingEvent> listener = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            log.add(event.getFormattedMessage());
        }
    };

    @AutoClose
    private final TestServer server = new TestServer(
            Server.start(new GameCatalog(List.of(new ThrowingGame())), new ManualTime(), "--memory", "--port=0"));

    @BeforeEach
    void listen() {
        listener.start();
        logger.addAppender(listener);
        logger.setAdditive(false);
    }

    @AfterEach
    void stopListening() {
        logger.setAdditive(true);
        logger.detachAppender(listener);
    }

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
        String room =
                TestServer.code(anne.expect("room", "{'type':'create','game':'brittle','options':{'breaks':'start'}}"));

        assertError(server.guest("Ben").ask("{'type':'join','room':'%s'}", room), "internal");

        anne.awaitLast("room", where("/status", "over"));
        assertHas(server.sameAs(anne).last("welcome"), "{'rooms':[]}");
        assertThat(reproduction()).containsPattern("\"start\"}, seed [0-9a-f]{64}, moves \\[]");
    }

    private TwoPlayerRoom queue(String breaks) {
        List<WireClient> pair = List.of(server.guest("Anne"), server.guest("Ben"));
        for (WireClient client : pair) {
            assertHas(
                    client.ask("{'type':'queue','game':'brittle','options':{'breaks':'%s'}}", breaks),
                    "{'rated':true}");
        }
        return TwoPlayerRoom.of(TestServer.code(pair.get(0).last("room")), pair.get(0), pair.get(1));
    }

    private String reproduction() {
        return await().until(() -> String.join("\n", log), lines -> lines.contains("To reproduce"));
    }
}
