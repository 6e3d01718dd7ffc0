package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Viewer;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Frame;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.RecordingPeer;
import dev.parlour.server.testing.TableGame;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class HistoryFoldTest {
    @Test
    void hiddenTurnsWhispersAndTimersAreShownAsTheyWereSent() {
        TableFixture table =
                new TableFixture(new TableGame.Night(), new TableGame.Options(4, 2, false, 10), false).underWay();
        table.move(table.anne, new TableGame.Whisper(2));
        table.pass(Duration.ofSeconds(10));

        for (RecordingPeer who : List.of(table.anne, table.jack, table.mary, table.omar, table.watcher)) {
            assertThat(page(table, who, 0).frames()).hasSize(7).isEqualTo(sent(who));
        }
    }

    @Test
    void whoeverResignsToAStandInSeesNoMoreOfTheSeatsSecrets() {
        TableFixture table = new TableFixture(new TableGame.WithStandIns(), null, false).underWay();
        List<Frame> whileSeated = sent(table.anne);
        table.say(table.anne, new ClientMessage.Resign(CODE));
        table.take(table.bot(0), 1);
        table.take(table.jack, 1);

        List<Frame> frames = page(table, table.anne, 0).frames();
        assertThat(frames.subList(0, 5)).isEqualTo(whileSeated);
        assertThat(frames.subList(5, 7)).isEqualTo(page(table, table.watcher, 5).frames());
    }

    @Test
    void aPageOfLargeFramesIsCutAtTheEndThatWasNotAskedFor() {
        TableFixture table = new TableFixture(new LargeViews(), null, false).underWay();

        assertThat(page(table, table.anne, 1))
                .returns(1, ServerMessage.History::from)
                .returns(sent(table.anne).subList(1, 3), ServerMessage.History::frames);
        assertThat(page(table, table.anne, null))
                .returns(3, ServerMessage.History::from)
                .returns(sent(table.anne).subList(3, 5), ServerMessage.History::frames);
    }

    private static ServerMessage.History page(TableFixture table, RecordingPeer who, @Nullable Integer from) {
        List<JournalEntry> journal = table.fixture.journal;
        return new HistoryFold(table.fixture.rules, (JournalEntry.Opened) journal.get(0), who.player.id(), from, 50)
                .page(CODE, journal.subList(1, journal.size())::forEach);
    }

    private static List<Frame> sent(RecordingPeer who) {
        return who.all(ServerMessage.Update.class).stream()
                .map(update -> new Frame(update.view(), update.toMove(), update.events(), update.clocks()))
                .toList();
    }

    private static final class LargeViews extends TableGame {
        @Override
        public View view(State state, Viewer viewer) {
            return new View(state.points(), List.of("x".repeat(HistoryFold.PAGE_BYTES / 2)));
        }
    }
}
