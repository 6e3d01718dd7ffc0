package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.RecordingPeer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Takebacks between two, in chess. Anne has White. */
class TakebackTest {
    private static final ClientMessage.Takeback TAKEBACK = new ClientMessage.Takeback(CODE, null, null);
    private static final ClientMessage.Takeback NO = new ClientMessage.Takeback(CODE, false, null);

    private RoomFixture game;
    private RecordingPeer anne;
    private RecordingPeer jack;

    private void start(@Nullable TimeControl clock, String moves) {
        game = RoomFixture.between(new Chess(), clock);
        anne = game.anne;
        jack = game.jack;
        play(moves);
    }

    /** Plays moves at five seconds each. */
    private void play(String moves) {
        for (String text : moves.split(" ", -1)) {
            game.pass(ofSeconds(5));
            game.move(anne.update().toMove().contains(0) ? anne : jack, move(text));
        }
    }

    private static Payload move(String text) {
        return Payload.ofKind(new Chess.Move(text));
    }

    private void takeBack(RecordingPeer asker) {
        game.say(asker, TAKEBACK);
        game.say(asker == anne ? jack : anne, TAKEBACK);
    }

    private List<String> history() {
        return jack.update().view().as(ChessView.class).history();
    }

    private void restart() {
        game.restore();
        game.join(anne);
        game.join(jack);
    }

    @Test
    void anAgreedTakebackUndoesTheAskersLastMoveAndAllAfterIt() {
        start(null, "e4 e5 Nf3 Nc6");
        ServerMessage.Update before = anne.update();
        game.say(anne, TAKEBACK);
        assertThat(jack.room().offers().takeback()).containsExactly(0);
        assertThat(history()).hasSize(4);

        game.say(jack, TAKEBACK);
        assertThat(history()).containsExactly("e4", "e5");
        assertThat(anne.room().offers().takeback()).isNull();
        assertThat(anne.update().undone()).isEqualTo(2);
        assertThat(anne.update().toMove()).containsExactly(0);
        assertThat(anne.update().seq()).isGreaterThan(before.seq());
        assertThat(anne.update().turn()).isGreaterThan(before.turn());

        takeBack(jack);
        assertThat(history()).containsExactly("e4");
        assertThat(anne.update().undone()).isEqualTo(1);
        assertThat(jack.update().undoable()).isNull();
        assertThat(refusal(game.say(jack, TAKEBACK)).message()).isEqualTo("You have no move to take back.");
        play("c5");
        assertThat(anne.update().undone()).isNull();
    }

    @Test
    void aRefusalOrAMoveDeclinesAndTheAskerMustMoveBeforeAskingAgain() {
        start(null, "e4");
        game.say(anne, TAKEBACK);
        game.say(jack, NO);
        assertThat(anne.last(ServerMessage.Notice.class).message()).isEqualTo("Jack declined the takeback.");
        assertThat(refusal(game.say(anne, TAKEBACK)).reason()).isEqualTo(Refusal.OFFERED_ALREADY);
        play("e5");
        assertThat(anne.update().undoable()).isNull();

        play("Nf3");
        assertThat(anne.update().undoable()).isTrue();
        game.say(anne, TAKEBACK);
        play("Nc6");
        assertThat(anne.room().offers().takeback()).isNull();
        assertThat(anne.all(ServerMessage.Notice.class)).hasSize(2);
    }

    @Test
    void aRequestThatCrossesAMoveOrIsSentAgainIsStale() {
        start(null, "e4 e5");
        var crossed = new ClientMessage.Takeback(CODE, null, jack.update().seq());
        play("Nf3");
        assertThat(refusal(game.say(jack, crossed)).code()).isEqualTo(ErrorCode.STALE_MOVE);

        var current = new ClientMessage.Takeback(CODE, null, jack.update().seq());
        game.say(anne, current);
        assertThat(game.say(anne, current).commit()).isNull();
        game.say(jack, current);
        assertThat(refusal(game.say(jack, current)).code()).isEqualTo(ErrorCode.STALE_MOVE);
        assertThat(history()).containsExactly("e4", "e5");
    }

    @Test
    void noMoveFromBeforeATakebackIsPlayedAfterIt() {
        start(null, "e4 e5 Nf3");
        var undone = new ClientMessage.Move(CODE, move("Nf3"), 1);
        var onItsWay = new ClientMessage.Move(CODE, move("Nc6"), jack.update().turn());
        takeBack(anne);
        assertThat(refusal(game.say(anne, undone)).code()).isEqualTo(ErrorCode.STALE_MOVE);
        play("Qh5");
        assertThat(refusal(game.say(jack, onItsWay)).code()).isEqualTo(ErrorCode.STALE_MOVE);
    }

    @Test
    void aFlagThatFellFirstStands() {
        start(new TimeControl(10, 0), "e4 e5 Nf3");
        game.say(anne, TAKEBACK);
        game.now += 10_000;
        game.say(jack, TAKEBACK);
        assertThat(jack.last(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.GAME_OVER);
        assertThat(anne.update().result().reason()).isEqualTo(Result.TIMEOUT);
        assertThat(history()).hasSize(3);
        assertThat(anne.update().undoable()).isNull();
    }

    @Test
    void theAskerPaysForTheTimeUsedAndTheOpponentGetsItBackAlsoAfterARestart() {
        start(new TimeControl(60, 2), "e4 e5");
        List<Long> then = anne.update().clocks();
        play("Nf3 Nc6");
        game.pass(ofSeconds(3));
        game.say(anne, TAKEBACK);
        restart();
        game.say(jack, TAKEBACK);
        assertThat(anne.update().clocks()).containsExactly(then.get(0) - 8_000, then.get(1));

        ServerMessage.Update live = anne.update();
        restart();
        assertThat(anne.update())
                .extracting("seq", "turn", "clocks", "view", "undoable")
                .containsExactly(live.seq(), live.turn(), live.clocks(), live.view(), true);
    }

    @Test
    void takingBackAgainAndAgainRunsTheClockOut() {
        for (TimeControl clock : List.of(new TimeControl(20, 10), TimeControl.ofPerMove(20))) {
            start(clock, "e4 e5");
            for (int round = 0; round < 10 && anne.update().result() == null; round++) {
                play("Nf3");
                takeBack(anne);
            }
            assertThat(anne.update().result())
                    .extracting(Result::winner, Result::reason)
                    .containsExactly(1, Result.TIMEOUT);
        }
    }

    @Test
    void abortingWaitingClocksAndDrawOffersFollowTheRestoredPosition() {
        start(new TimeControl(60, 0), "e4 e5");
        game.say(jack, new ClientMessage.Draw(CODE, null));
        assertThat(anne.update().abortable()).isNull();
        takeBack(jack);
        assertThat(anne.update().abortable()).isTrue();
        assertThat(anne.update().clocksWaiting()).containsExactly(1);
        assertThat(anne.room().offers().draw()).isEmpty();
    }

    @Test
    void positionsThatWereTakenBackAreNoRepetition() {
        start(null, "Nf3 Nf6 Ng1 Ng8");
        takeBack(jack);
        play("Ng8");
        takeBack(jack);
        play("Ng8 Nf3 Nf6 Ng1");
        assertThat(anne.update().result()).isNull();
        play("Ng8");
        assertThat(anne.update().result().reason()).isEqualTo("repetition");
    }

    @Test
    void takebacksReachBackOnlySoFar() {
        RoomFixture tally = RoomFixture.between(new CountingGame(), null);
        for (int move = 0; move < UndoHistory.MAX_STEPS + 10; move++) {
            tally.move(move % 2 == 0 ? tally.anne : tally.jack, CountingGame.add(1));
        }
        for (int round = 0; round < UndoHistory.MAX_STEPS / 2; round++) {
            tally.say(tally.anne, TAKEBACK);
            tally.say(tally.jack, TAKEBACK);
        }
        assertThat(tally.anne.update().view().as(CountingGame.State.class).total())
                .isEqualTo(10);
        assertThat(refusal(tally.say(tally.anne, TAKEBACK)).message()).contains("more than 50 moves");
    }
}
