package dev.parlour.server.room;

import static dev.parlour.server.room.Scene.CODE;
import static dev.parlour.server.testing.Tally.add;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.testing.Inbox;
import dev.parlour.server.testing.Tally;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTest {
    private final Scene scene = Scene.between(new Tally(), new TimeControl(60, 1));

    @Test
    void aRefusedMoveWritesNothingAndTellsOnlyItsSender() {
        Reaction reaction = scene.move(scene.anne, add(0));

        assertThat(reaction.commit()).isNull();
        assertThat(reaction.deliveries()).extracting(Reaction.Delivery::to).containsExactly(scene.anne);
        assertThat(scene.anne.last(ServerMessage.Failure.class).reason()).isEqualTo("too_small");
    }

    @Test
    void aKeySentAgainSeatsNobodyInARoomThatHasJustEnded() {
        Scene left = new Scene(new Tally(), null, null).waiting();
        left.say(left.anne, new ClientMessage.Leave(CODE));

        left.waiting();

        assertThat(left.journal).last().isInstanceOf(Entry.Ended.class);
        assertThat(left.anne.last(ServerMessage.Failure.class).message()).contains("use another key");
    }

    @Test
    void theJournalFoldsToTheSameRoom() {
        scene.pass(ofSeconds(3));
        scene.move(scene.anne, add(5));
        scene.say(scene.anne, new ClientMessage.Draw(CODE, null));
        ServerMessage.Update before = scene.anne.update();

        scene.restore();
        Inbox again = new Inbox("Anne");
        scene.join(scene.jack);
        scene.join(again);

        assertThat(again.update()).isEqualTo(before);
        assertThat(again.last(ServerMessage.Room.class).offers().draw()).containsExactly(0);
    }

    @Test
    void playingOnDeclinesADraw() {
        scene.say(scene.anne, new ClientMessage.Draw(CODE, null));
        scene.move(scene.anne, add(1));
        assertThat(scene.jack.last(ServerMessage.Room.class).offers().draw()).containsExactly(0);

        scene.move(scene.jack, add(1));

        assertThat(scene.anne.last(ServerMessage.Room.class).offers().draw()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {Tally.BREAKS_THE_RULES, Tally.BREAKS_THE_VIEW})
    void aGameThatThrowsIsAborted(int amount) {
        Reaction reaction = scene.move(scene.anne, add(amount));

        assertThat(reaction.fault()).isInstanceOf(IllegalStateException.class);
        assertThat(scene.anne.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.INTERNAL);
        assertThat(scene.jack.update().result().reason()).isEqualTo(Result.ABORTED);
    }

    @Test
    void threeSeatsStartWhenAllAreTakenAndOneResignationMakesNoWinner() {
        Scene three = new Scene(new Tally(), Payload.of(new Tally.Options(3)), null).waiting();
        three.join(three.jack);
        assertThat(three.anne.all(ServerMessage.Update.class)).isEmpty();

        three.join(new Inbox("Mary"));
        three.say(three.jack, new ClientMessage.Resign(CODE));

        assertThat(three.anne.update().result())
                .extracting(Result::winner, Result::reason)
                .containsExactly(null, "resigned");
    }

    @Test
    void aRoomThatNeverFillsEndsAfterADay() {
        Scene lonely = new Scene(new Tally(), null, null).waiting();
        lonely.pass(Duration.ofDays(1).minusMillis(1));
        assertThat(lonely.room.isSpent(lonely.now)).isFalse();

        lonely.pass(Duration.ofMillis(1));

        assertThat(lonely.anne.last(ServerMessage.Room.class).status()).isEqualTo(RoomStatus.OVER);
        assertThat(lonely.room.isSpent(lonely.now)).isTrue();
    }

    @Test
    void aFinishedRoomIsSpentOnceEveryoneHasGoneOrLingeredTooLong() {
        scene.move(scene.anne, add(100));
        scene.handle(new Command.Gone(scene.anne));
        assertThat(scene.room.isSpent(scene.now)).isFalse();
        assertThat(scene.room.isSpent(scene.now + Patience.LINGER.toMillis())).isTrue();

        scene.handle(new Command.Gone(scene.jack));

        assertThat(scene.room.isSpent(scene.now)).isTrue();
    }
}
