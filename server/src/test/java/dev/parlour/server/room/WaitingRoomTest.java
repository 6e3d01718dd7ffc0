package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Addressed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.TableGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Choosing seats, adding bots and starting. */
@ParameterizedClass(name = "reloads: {0}")
@ValueSource(booleans = {false, true})
class WaitingRoomTest {
    @Parameter
    private boolean reloads;

    private TableFixture table(int fewest) {
        return new TableFixture(new TableGame(), new TableGame.Options(4, fewest, false, 0), reloads);
    }

    @Test
    void aPlayerChoosesASeatAndMayMoveBeforeTheStart() {
        TableFixture table = table(2);
        table.join(table.jack, 3);
        table.join(table.anne, 2);
        table.join(table.mary);

        assertThat(table.names()).containsExactly("Mary", null, "Anne", "Jack");
        assertThat(table.anne.room()).extracting("seat", "creator", "minSeats").containsExactly(2, 2, 2);
    }

    @Test
    void aTakenSeatIsRefusedToNewcomersPlayersAndBots() {
        TableFixture table = table(2);
        table.join(table.jack, 2);

        assertThat(List.of(
                        refusal(table.join(table.mary, 2)),
                        refusal(table.join(table.anne, 2)),
                        refusal(table.say(table.anne, new ClientMessage.SeatBot(CODE, 2, Level.EASY))),
                        refusal(table.say(table.anne, new ClientMessage.SeatBot(CODE, 2, null)))))
                .containsOnly(new ServerMessage.Failure(
                        ErrorCode.SEAT_TAKEN, "Jack has that seat. Choose a free one.", CODE, null));
        table.join(table.mary);
        assertThat(table.names()).containsExactly("Anne", "Mary", "Jack", null);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 4})
    void aSeatThatDoesNotExistIsRefused(int seat) {
        TableFixture table = table(2);

        assertThat(refusal(table.join(table.jack, seat)).message()).contains("0 to 3");
        assertThat(refusal(table.say(table.anne, new ClientMessage.SeatBot(CODE, seat, Level.EASY)))
                        .message())
                .contains("0 to 3");
    }

    @Test
    void aStartWithTooFewIsRefused() {
        TableFixture table = table(3);
        table.join(table.jack);

        ServerMessage.Failure failure = refusal(table.say(table.anne, new ClientMessage.Start(CODE, null)));

        assertThat(failure.reason()).isEqualTo("too_few_players");
        assertThat(failure.message()).contains("needs 3 players, and this room has 2");
        assertThat(table.join(table.mary).began()).isFalse();
    }

    @Test
    void onlyTheCreatorStartsOrSeatsABot() {
        TableFixture table = table(2);
        table.join(table.jack);

        assertThat(List.of(
                        refusal(table.say(table.jack, new ClientMessage.Start(CODE, null))),
                        refusal(table.say(table.jack, new ClientMessage.SeatBot(CODE, 2, Level.EASY)))))
                .allMatch(failure -> "not_creator".equals(failure.reason())
                        && failure.message().contains("Only Anne"));
        assertThat(refusal(table.say(table.watcher, new ClientMessage.Start(CODE, null)))
                        .code())
                .isEqualTo(ErrorCode.NOT_IN_ROOM);
    }

    @Test
    void whenTheCreatorLeavesTheNextPersonMayStart() {
        TableFixture table = table(2);
        table.join(table.jack);
        table.join(table.mary);
        table.say(table.anne, new ClientMessage.Leave(CODE));

        assertThat(table.say(table.jack, new ClientMessage.Start(CODE, null)).began())
                .isTrue();
    }

    @Test
    void aBotThatTheGameLacksIsRefused() {
        TableFixture none = new TableFixture(new ForfeitsTest.TimeoutsJudged(), null, reloads);
        TableFixture onlyEasy = table(2);

        assertThat(List.of(
                        refusal(none.say(none.anne, new ClientMessage.Start(CODE, Level.EASY))),
                        refusal(none.say(none.anne, new ClientMessage.SeatBot(CODE, 1, Level.EASY))),
                        refusal(onlyEasy.say(onlyEasy.anne, new ClientMessage.Start(CODE, Level.HARD)))))
                .allMatch(failure -> failure.code() == ErrorCode.BAD_OPTIONS
                        && failure.message().contains("bot"));
    }

    @Test
    void anEarlyStartMovesPlayersUpWithTheirConnectionsAndChat() {
        TableFixture table = table(2);
        table.join(table.omar, 2);
        table.say(table.omar, new ClientMessage.Chat(CODE, "Bye"));
        table.say(table.omar, new ClientMessage.Leave(CODE));
        table.join(table.jack, 3);
        table.say(table.jack, new ClientMessage.Chat(CODE, "Hello"));

        table.say(table.anne, new ClientMessage.Start(CODE, null));
        table.take(table.anne, 1);
        table.take(table.jack, 2);

        assertThat(table.names()).containsExactly("Anne", "Jack");
        assertThat(table.points()).containsExactly(1, 2);
        assertThat(table.jack.update().view().as(TableGame.View.class).secrets())
                .singleElement()
                .asString()
                .startsWith("secret of 1");
        assertThat(refusal(table.join(table.mary)).code()).isEqualTo(ErrorCode.ROOM_FULL);
        if (!reloads) { // The fixture stores no chat.
            table.join(table.anne);
            assertThat(table.anne.last(ServerMessage.ChatLog.class).lines())
                    .extracting(ServerMessage.Chat::seat)
                    .containsExactly(null, 1);
        }
    }

    @Test
    void aStartWithALevelFillsTheFreeSeatsAndIsSafeToRepeat() {
        TableFixture table = table(4);
        table.join(table.jack, 2);

        table.say(table.anne, new ClientMessage.Start(CODE, Level.EASY));

        assertThat(table.names()).containsExactly("Anne", "Bot (easy)", "Jack", "Bot (easy)");
        assertThat(table.say(table.anne, new ClientMessage.Start(CODE, Level.EASY))
                        .commit())
                .isNull();
        assertThat(table.anne.all(ServerMessage.Failure.class)).isEmpty();
        table.take(table.anne, 1);
        table.take(table.bot(1), 2);
        assertThat(table.points()).containsExactly(1, 2, 0, 0);
    }

    @Test
    void botsAreAddedAndRemovedAndTheLastSeatStartsTheGame() {
        TableFixture table = table(4);
        table.say(table.anne, new ClientMessage.SeatBot(CODE, 1, Level.EASY));
        table.say(table.anne, new ClientMessage.SeatBot(CODE, 2, Level.EASY));
        table.say(table.anne, new ClientMessage.SeatBot(CODE, 1, null));
        table.join(table.jack);
        assertThat(table.names()).containsExactly("Anne", "Jack", "Bot (easy)", null);

        assertThat(table.say(table.anne, new ClientMessage.SeatBot(CODE, 3, Level.EASY))
                        .began())
                .isTrue();
        assertThat(refusal(table.say(table.anne, new ClientMessage.SeatBot(CODE, 3, null)))
                        .message())
                .contains("started already");
    }

    @Test
    void aFullTableWaitsForWhoeverIsAway() {
        TableFixture table = table(4);
        table.disconnect(table.anne);

        assertThat(table.filled().jack.room().status()).isEqualTo(RoomStatus.WAITING);
        assertThat(table.join(table.anne).began()).isTrue();
    }

    @Test
    void aGameWhoseStartEventsAreFaultyNeverStarts() {
        TableFixture table = new TableFixture(new Misdealt(), null, false);
        table.join(table.jack);

        RoomEffects effects = table.say(table.anne, new ClientMessage.Start(CODE, null));

        assertThat(effects.fault()).hasMessageContaining("seat 9");
        assertThat(effects.commit().summary().started()).isFalse();
        assertThat(table.jack.room().status()).isEqualTo(RoomStatus.OVER);
    }

    private static final class Misdealt extends TableGame {
        @Override
        public List<Addressed> startEvents(State first) {
            return List.of(Addressed.to(9, new Told("nothing")));
        }
    }
}
