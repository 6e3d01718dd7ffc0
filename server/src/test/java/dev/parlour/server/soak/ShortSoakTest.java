package dev.parlour.server.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.Server;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A short soak test under the leak detector. Only SoakIT checks the heap, since other tests share this one. */
class ShortSoakTest {
    @Test
    void gamesThatArePlayedAndLeftKeepNoRoomAndNoSocket() throws IOException {
        try (Server server = Server.start("--memory", "--port", "0", "--no-rate-limits")) {
            ChurningGuests.play(server.port(), 10, 1);
            long descriptors = ResourceUsage.of(server).descriptors();

            assertThat(ChurningGuests.play(server.port(), 50, 5)).isEqualTo(50);

            await().until(() -> server.rooms() == 0);
            await().until(() -> ResourceUsage.of(server).descriptors() <= descriptors);
        }
    }
}
