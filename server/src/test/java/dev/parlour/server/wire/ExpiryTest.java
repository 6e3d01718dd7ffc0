package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.testing.ManualTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExpiryTest {
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(time, "--memory", "--guest-days=3", "--room-hours=2400");

    private JsonNode comeBack(WireClient earlier) {
        return server.connect().hello(earlier.token());
    }

    /** The store works in order, so a new guest's welcome shows that the day's expiry of guests has run. */
    private void passDays(int days) {
        for (int day = 0; day < days; day++) {
            server.guest("Early").close();
            time.advance(Duration.ofDays(1));
        }
        server.guest("Late");
    }

    @Test
    void onlyAGuestWithNoGameWhoStaysAwayIsForgotten() {
        WireClient passerBy = server.guest("Passer");
        WireClient regular = server.guest("Regular");
        WireClient host = server.guest("Host");
        TestServer.open(host);
        TwoPlayerRoom played = server.firing();
        played.request(0, "resign");

        passDays(2);
        comeBack(regular);
        passDays(2);

        assertHas(comeBack(passerBy), "{'code':'bad_token'}");
        assertThat(List.of(regular, host, played.seat(0)))
                .allSatisfy(kept -> assertHas(comeBack(kept), "{'type':'welcome'}"));
    }

    @Test
    void aJoinAsTheLastPlayerLeavesGetsASeatOrNoRoomAndNothingStaysBehind() {
        WireClient anne = server.guest("Anne");
        WireClient ben = server.guest("Ben");
        for (int race = 0; race < 5; race++) {
            String room = TestServer.open(anne);
            int leaving = anne.post("{'type':'leave','room':'%s'}", room);
            JsonNode answer = ben.request("join", room);
            anne.answer(leaving);

            assertHas(answer, answer.has("seat") ? "{'seat':1}" : "{'code':'no_such_room'}");
            ben.request("leave", room);
        }
        await().until(() -> server.instance().rooms() == 0);
    }
}
