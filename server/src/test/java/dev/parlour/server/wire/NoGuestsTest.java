package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;

import dev.parlour.server.Server;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoGuestsTest {

    private static final String HELLO = "{'type':'hello','protocol':1}";
    private static final String SIGN_IN = "{'type':'%s','name':'%s','password':'secret'}";
    private static final String NO_GUESTS = "{'code':'bad_credentials','reason':'no_guests'}";

    @Test
    void loginAndRegisterStandInForHelloUntilRegistrationIsShutToo(@TempDir Path data) {
        String guestToken;
        String room;
        try (TestServer server = serve(data, "--no-guests=false")) {
            assertHas(server.connect().ask(SIGN_IN, "login", "Anne"), "{'code':'hello_first'}");
            assertHas(
                    server.connect().ask("{'type':'hello','protocol':1,'jwt':'a.b.c'}"),
                    "{'code':'bad_token','reason':'not_enabled'}");
            WireClient guest = server.guest("Anne");
            guestToken = guest.token();
            room = TestServer.open(guest);
        }
        try (TestServer server = serve(data, "--no-guests")) {
            WireClient ben = server.connect();
            assertHas(ben.ask(HELLO), NO_GUESTS);
            assertHas(ben.request("watch", room), "{'code':'hello_first'}");
            assertHas(ben.ask(SIGN_IN, "register", "Ben").path("player"), "{'name':'Ben','guest':false}");

            WireClient anne = server.connect();
            assertHas(anne.hello(guestToken), NO_GUESTS);
            assertHas(anne.ask(SIGN_IN, "register", "Ben"), "{'code':'name_taken'}");
            assertHas(anne.ask("{'type':'ping'}"), "{'code':'hello_first'}");
            assertHas(anne.ask(SIGN_IN, "register", "Anne"), "{'rooms':['%s']}", room);
        }
        try (TestServer server = serve(data, "--no-guests", "--no-registration")) {
            server.withToken(guestToken).join(room);
            WireClient ben = server.connect();
            assertHas(ben.ask(SIGN_IN, "register", "Cleo"), "{'code':'bad_credentials','reason':'no_registration'}");
            ben.expect("welcome", SIGN_IN, "login", "Ben");
            ben.join(room);
        }
    }

    @Test
    void aGuestCannotRegisterWhereRegistrationIsShut() {
        try (TestServer server = new TestServer("--no-registration")) {
            assertHas(server.guest("Anne").ask(SIGN_IN, "register", "Anne"), "{'reason':'no_registration'}");
        }
    }

    private static TestServer serve(Path data, String... flags) {
        return new TestServer(Server.start(Stream.concat(Stream.of("--data=" + data, "--port=0"), Stream.of(flags))
                .toArray(String[]::new)));
    }
}
