package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.testing.CountingGame.add;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.RecordingPeer;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTest {
    private final RoomFixture fixture = RoomFixture.between(new CountingGame(), new TimeControl(60, 1));

    @Test
    void aRefusedMoveWritesNothingAndTellsOnlyItsSender() {
        RoomEffects effects = fixture.move(fixture.anne, add(0));

        assertThat(effects.commit()).isNull();
        assertThat(effects.deliveries()).extracting(RoomEffects.Delivery::to).containsExactly(fixture.anne);
        assertThat(fixture.anne.last(ServerMessage.Failure.class).reason()).isEqualTo("too_small");
    }

    @Test
    void aKeySentAgainSeatsNobodyInARoomThatHasJustEnded() {
        RoomFixture left = new RoomFixture(new CountingGame(), null, null).waiting();
        left.say(left.anne, new ClientMessage.Leave(CODE));

        left.waiting();

        assertThat(left.journal).last().isInstanceOf(JournalEntry.Ended.class);
        assertThat(left.anne.last(ServerMessage.Failure.class).message()).contains("use another key");
    }

    @Test
    void theJournalFoldsToTheSameRoom() {
        fixture.pass(ofSeconds(3));
        fixture.move(fixture.anne, add(5));
        fixture.say(fixture.anne, new ClientMessage.Draw(CODE, null));
        ServerMessage.Update before = fixture.anne.update();

        fixture.restore();
        RecordingPeer again = new RecordingPeer("Anne");
        fixture.join(fixture.jack);
        fixture.join(again);

        assertThat(again.update()).isEqualTo(before);
        assertThat(again.last(ServerMessage.Room.class).offers().draw()).containsExactly(0);
    }

    @Test
    void playingOnDeclinesADraw() {
        fixture.say(fixture.anne, new ClientMessage.Draw(CODE, null));
        fixture.move(fixture.anne, add(1));
        assertThat(fixture.jack.last(ServerMessage.Room.class).offers().draw()).containsExactly(0);

        fixture.move(fixture.jack, add(1));

        assertThat(fixture.anne.last(ServerMessage.Room.class).offers().draw()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {CountingGame.BREAKS_THE_RULES, CountingGame.BREAKS_THE_VIEW})
    void aGameThatThrowsIsAborted(int amount) {
        RoomEffects effects = fixture.move(fixture.anne, add(amount));

        assertThat(effects.fault()).isInstanceOf(IllegalStateException.class);
        assertThat(fixture.anne.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.INTERNAL);
        assertThat(fixture.jack.update().result().reason()).isEqualTo(Result.ABORTED);
    }

    @Test
    void threeSeatsStartWhenAllAreTakenAndOneResignationMakesNoWinner() {
        RoomFixture three =
                new RoomFixture(new CountingGame(), Payload.of(new CountingGame.Options(3)), null).waiting();
        three.join(three.jack);
        assertThat(three.anne.all(ServerMessage.Update.class)).isEmpty();

        three.join(new RecordingPeer("Mary"));
        three.say(three.jack, new ClientMessage.Resign(CODE));

        assertThat(three.anne.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(null, "resigned");
    }

    @Test
    void aRoomThatNeverFillsEndsAfterADay() {
        RoomFixture lonely = new RoomFixture(new CountingGame(), null, null).waiting();
        lonely.pass(Duration.ofDays(1).minusMillis(1));
        assertThat(lonely.room.canClose(lonely.now)).isFalse();

        lonely.pass(Duration.ofMillis(1));

        assertThat(lonely.anne.last(ServerMessage.Room.class).status()).isEqualTo(RoomStatus.OVER);
        assertThat(lonely.room.canClose(lonely.now)).isTrue();
    }

    @Test
    void aFinishedRoomIsSpentOnceEveryoneHasGoneOrLingeredTooLong() {
        fixture.move(fixture.anne, add(100));
        fixture.handle(new RoomCommand.Gone(fixture.anne));
        assertThat(fixture.room.canClose(fixture.now)).isFalse();
        assertThat(fixture.room.canClose(fixture.now + Timeouts.LINGER.toMillis()))
                .isTrue();

        fixture.handle(new RoomCommand.Gone(fixture.jack));

        assertThat(fixture.room.canClose(fixture.now)).isTrue();
    }
}
