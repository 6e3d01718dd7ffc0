package dev.parlour.server.host;

import static dev.parlour.server.host.HostFixture.people;
import static dev.parlour.server.host.HostFixture.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.Life;
import dev.parlour.games.snakes.Field;
import dev.parlour.games.snakes.Snakes;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.testing.RecordingPeer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The built-in games that tick, on their host. */
class TickingGamesTest {
    @Test
    void lifeKeepsItsSpeedWhileFourPeopleDrawAndCommitsAreAlwaysInFlight() {
        HostFixture host = new HostFixture(new Life());
        List<RecordingPeer> people = people(4);
        RecordingPeer anne = people.get(0);
        host.open(new Life().defaults(), List.of(anne), 0);
        String code = anne.room().room();
        people.forEach(who -> host.join(who, code));
        Payload run = Payload.parse("{\"kind\":\"run\",\"perSecond\":10}");
        Payload block = Payload.parse("{\"kind\":\"set\",\"cells\":[[1,1],[1,2],[2,1],[2,2]],\"alive\":true}");
        host.say(anne, new ClientMessage.Move(code, block, null));
        host.say(anne, new ClientMessage.Move(code, run, null));

        host.commits = false;
        for (int n = 0; n < 50; n++) {
            people.forEach(who -> host.say(who, new ClientMessage.Move(code, block, null)));
            host.pass(40);
            host.journal.succeed();
        }
        host.commits = true;
        host.settle();

        assertThat(anne.all(ServerMessage.Failure.class)).isEmpty();
        assertThat(anne.update().tick()).isEqualTo(20);
        assertThat(refusal(host.say(anne, new ClientMessage.Input(code, block, null))))
                .isEqualTo(ErrorCode.BAD_MESSAGE);
    }

    @Test
    void aSnakesBotSendsNothingWhileItGoesStraight() {
        HostFixture host = new HostFixture(new Snakes());
        RecordingPeer anne = new RecordingPeer("Anne");
        host.open(new Snakes.Options(2, 10, Field.Edge.WRAP, Snakes.Mode.TIMED, 60), List.of(anne), 1);

        host.pass(13_000);

        assertThat(anne.update().tick()).isEqualTo(130);
        assertThat(host.journal.rooms.get(anne.room().room()))
                .filteredOn(JournalEntry.Applied.class::isInstance)
                .hasSizeBetween(2, 65);
    }
}
