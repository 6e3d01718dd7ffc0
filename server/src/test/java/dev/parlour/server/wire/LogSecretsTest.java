package dev.parlour.server.wire;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import dev.parlour.server.testing.CapturedLog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** Searches the log, as {@code PARLOUR_LOG=TRACE} would have it, for what must never be there. */
class LogSecretsTest {
    private static final String PASSWORD = "correct-horse-battery";

    @AutoClose
    private final CapturedLog log = new CapturedLog("dev.parlour", Level.TRACE);

    @Test
    void noTokenPasswordSeedOrUnhitShipIsLogged() {
        List<String> secrets = new ArrayList<>(List.of(PASSWORD));
        try (TestServer server = new TestServer()) {
            TwoPlayerRoom game = server.placing();
            game.attempt(0, TwoPlayerRoom.place("cruiser", List.of("A3", "A2", "A1")));
            secrets.add(game.placeFleets().playOut(0).path("seed").stringValue());
            game.seats().forEach(seat -> secrets.add(seat.token()));

            server.sameAs(game.seat(0)).ask("{'type':'register','name':'Annette','password':'%s'}", PASSWORD);
            WireClient other = server.guest("Other");
            other.expect("error", "{'type':'login','name':'Annette','password':'%s!'}", PASSWORD);
            other.expect("error", "{'type':'login','name':'Annette','password':['%s']}", PASSWORD);
            other.sendText("{\"type\":\"login\",\"password\":" + PASSWORD);
            other.expect("welcome", "{'type':'login','name':'Annette','password':'%s'}", PASSWORD);
            secrets.add(other.token());
            server.connect().expect("error", "{'type':'hello','protocol':1,'token':'%sx'}", other.token());
            server.get("/api/rooms?token=" + other.token());
        }
        LoggerFactory.getLogger(TestServer.class).trace("The search hears the lowest level");

        assertThat(log.text())
                .contains("The search hears the lowest level")
                .doesNotContain(secrets)
                .doesNotContainPattern("\\b(A2|A3|C1|D1|SSS)\\b");
    }
}
