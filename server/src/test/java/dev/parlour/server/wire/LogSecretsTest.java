package dev.parlour.server.wire;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** Searches the log, as {@code PARLOUR_LOG=TRACE} would have it, for what must never be there. */
class LogSecretsTest {
    private static final String PASSWORD = "correct-horse-battery";

    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final Logger ours = (Logger) LoggerFactory.getLogger("dev.parlour");
    private final Level usual = ours.getLevel();
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final AppenderBase<ILoggingEvent> listener = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            lines.add(String.join(
                    " ",
                    event.getFormattedMessage(),
                    String.valueOf(event.getMDCPropertyMap()),
                    String.valueOf(event.getKeyValuePairs()),
                    ThrowableProxyUtil.asString(event.getThrowableProxy())));
        }
    };

    @BeforeEach
    void listen() {
        listener.start();
        root.addAppender(listener);
        ours.setLevel(Level.TRACE);
    }

    @AfterEach
    void stopListening() {
        ours.setLevel(usual);
        root.detachAppender(listener);
    }

    @Test
    void noTokenPasswordSeedOrUnhitShipIsLogged() {
        List<String> secrets = new ArrayList<>(List.of(PASSWORD));
        try (TestServer server = new TestServer()) {
            TwoPlayerRoom game = server.placing();
            game.attempt(0, TwoPlayerRoom.place("cruiser", List.of("A3", "A2", "A1")));
            secrets.add(game.placeFleets().playOut(0).path("seed").stringValue());
            game.seats().forEach(seat -> secrets.add(token(seat)));

            server.sameAs(game.seat(0)).ask("{'type':'register','name':'Annette','password':'%s'}", PASSWORD);
            WireClient other = server.guest("Other");
            other.expect("error", "{'type':'login','name':'Annette','password':'%s!'}", PASSWORD);
            other.expect("error", "{'type':'login','name':'Annette','password':['%s']}", PASSWORD);
            other.sendText("{\"type\":\"login\",\"password\":" + PASSWORD);
            other.expect("welcome", "{'type':'login','name':'Annette','password':'%s'}", PASSWORD);
            secrets.add(token(other));
            server.connect().expect("error", "{'type':'hello','protocol':1,'token':'%sx'}", token(other));
            server.get("/api/rooms?token=" + token(other));
        }
        LoggerFactory.getLogger(TestServer.class).trace("The search hears the lowest level");

        assertThat(String.join("\n", lines))
                .contains("The search hears the lowest level")
                .doesNotContain(secrets)
                .doesNotContainPattern("\\b(A2|A3|C1|D1|SSS)\\b");
    }

    private static String token(WireClient client) {
        return client.last("welcome").path("token").stringValue();
    }
}
