package dev.parlour.cli.roompage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the banner says while a real-time match is not moving. */
class StandstillTest {
    private final ScreenFixture game = new ScreenFixture("snakes", Map.of(), 0);
    private final RoomTracker tracker = new RoomTracker(game::now);
    private final RoomStatusText status = new RoomStatusText(
            tracker, Catalog.installed().find("snakes").orElseThrow().info());

    private String bannerAfterUpdate(Boolean paused, Long resumesIn) {
        ServerMessage.Update last = game.roomView().update();
        tracker.accept(game.roomView().room());
        tracker.accept(new ServerMessage.Update(
                last.room(),
                1,
                0,
                last.toMove(),
                null,
                last.view(),
                List.of(),
                null,
                null,
                null,
                null,
                null,
                5L,
                null,
                paused,
                resumesIn,
                null,
                null,
                null));
        return status.banner(78);
    }

    @Test
    void aPauseIsCountedDownOnceThePlayersAreBack() {
        assertThat(bannerAfterUpdate(true, null)).startsWith("Paused");
        assertThat(bannerAfterUpdate(true, 3000L)).endsWith("goes on in 3…");
        game.advanceClock(2100);
        assertThat(status.banner(78)).endsWith("goes on in 1…");
        assertThat(bannerAfterUpdate(null, null)).isEmpty();
    }

    @Test
    void aStallIsToldUntilTheNextUpdate() {
        bannerAfterUpdate(null, null);
        tracker.accept(new ServerMessage.Notice(ServerMessage.Notice.STALLED, "", tracker.code()));

        assertThat(status.banner(78)).contains("cannot save");
        assertThat(bannerAfterUpdate(null, null)).isEmpty();
    }
}
