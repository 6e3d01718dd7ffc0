package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A small server's limits, as its clients meet them. */
class LimitsTest {
    private static final String FLAGS =
            "--memory --max-connections=2 --address-guess-rate=1 --message-rate=2 --max-worlds=1";

    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(time, FLAGS.split(" "));

    @Test
    void aFullServerRefusesNewcomersAndTakesBackItsPlayers() {
        TwoPlayerRoom game = server.placing();
        assertError(server.connect().ask("{'type':'hello','protocol':1}"), "server_full");
        game.rejoin(0, server.sameAs(game.seat(0))).placeFleets();
    }

    @Test
    void wrongCodesAreCountedTogetherWithThoseOverHttp() {
        WireClient anne = server.guest("Anne");
        assertError(anne.ask("{'type':'join','room':'K7QM2XPD'}"), "no_such_room");
        assertThat(server.get("/api/rooms/K7QM2XPD").statusCode()).isEqualTo(429);
        time.advance(Duration.ofMinutes(1));
        assertError(anne.ask("{'type':'join','room':'K7QM2XPD'}"), "no_such_room");
    }

    @Test
    void guessesAtTheCurrentPasswordCountAsLogins() {

        try (TestServer strict = new TestServer(time, "--memory", "--address-login-rate=2")) {
            WireClient anne = strict.guest("Anne");
            anne.expect("welcome", "{'type':'register','name':'Anne','password':'yo ho ho'}");
            String change = "{'type':'changePassword','current':'%s','password':'a new one'}";

            assertError(anne.ask(change, "a guess"), "bad_credentials");
            assertError(anne.ask(change, "yo ho ho"), "rate_limited");
        }
    }

    @Test
    void aFastClientGetsEveryAnswerAndBigMessagesGiveTheirBudgetBack() {
        WireClient anne = server.guest("Anne");
        for (int i = 0; i < 30; i++) {
            anne.post("{'type':'ping','padding':'%s'}", "x".repeat(i < 4 ? 5000 : 0));
        }
        time.advanceUntil(Duration.ofSeconds(1), () -> anne.received("pong").size() == 30);
        assertThat(anne.received("error")).isEmpty();
    }

    @Test
    void aWorldThatHasEmptiedMakesWayForAnother() {
        WireClient anne = server.guest("Anne");
        String create = "{'type':'create','game':'life'}";
        String first = TestServer.code(anne.expect("room", create));
        assertError(anne.ask(create), "server_full");
        anne.expect("room", "{'type':'create',%s}", TestServer.MINI);

        anne.expect("ok", "{'type':'leave','room':'%s'}", first);

        time.advanceUntil(Duration.ofSeconds(30), () -> WireClient.type("room").test(anne.ask(create)));
    }
}
