package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.server.testing.TableGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a table of four when Anne goes, under each of the three policies. */
@ParameterizedClass(name = "reloads: {0}")
@ValueSource(booleans = {false, true})
class TableForfeitsTest {
    @Parameter
    private boolean reloads;

    enum Going {
        RESIGNS(Result.RESIGNED),
        LEAVES(Result.RESIGNED),
        IDLES(Result.TIMEOUT),
        DISCONNECTS(Result.ABANDONED);

        final String reason;

        Going(String reason) {
            this.reason = reason;
        }
    }

    private TableFixture table(TableGame game) {
        return new TableFixture(game, null, reloads);
    }

    private TableFixture afterAnneGoes(TableGame game, Going going) {
        TableFixture table = table(game).underWay();
        switch (going) {
            case RESIGNS -> table.say(table.anne, new ClientMessage.Resign(CODE));
            case LEAVES -> table.say(table.anne, new ClientMessage.Leave(CODE));
            case IDLES -> table.pass(RoomFixture.PATIENCE.idle());
            case DISCONNECTS -> {
                table.disconnect(table.anne);
                table.pass(RoomFixture.PATIENCE.grace());
            }
        }
        return table;
    }

    @ParameterizedTest
    @EnumSource
    void aGameThatSaysNothingEndsWithHerLast(Going going) {
        TableFixture table = afterAnneGoes(new TableGame(), going);

        assertThat(table.result())
                .extracting(Result::winner, Result::reason, Result::places)
                .containsExactly(null, going.reason, List.of(2, 1, 1, 1));
    }

    @Test
    void herPartnerIsPlacedWithHer() {
        TableFixture table =
                new TableFixture(new TableGame(), new TableGame.Options(4, 4, true, 0), reloads).underWay();
        table.say(table.anne, new ClientMessage.Resign(CODE));

        assertThat(table.result().places()).containsExactly(2, 1, 2, 1);
        assertThat(table.watcher.room().players()).extracting(Occupant::team).containsExactly(0, 1, 0, 1);
    }

    @ParameterizedTest
    @EnumSource
    void aGameThatHandlesForfeitsGoesOnWithoutHer(Going going) {
        TableFixture table = afterAnneGoes(new TableGame.Knockout(), going);

        assertThat(table.occupant(0))
                .extracting(Occupant::forfeited, Occupant::standIn)
                .containsExactly(going.reason, null);
        for (int round = 0; round < 3; round++) {
            table.take(table.jack, 3);
            table.take(table.mary, round == 0 ? 1 : 2);
            table.take(table.omar, 1);
        }
        table.take(table.jack, 3);
        assertThat(table.result()).extracting(Result::winner, Result::places).containsExactly(1, List.of(4, 1, 2, 3));
    }

    @ParameterizedTest
    @EnumSource
    void aStandInPlaysHerSeatWithHerSecret(Going going) {
        TableFixture table = afterAnneGoes(new TableGame.WithStandIns(), going);

        assertThat(table.occupant(0))
                .extracting(Occupant::name, Occupant::forfeited, Occupant::standIn)
                .containsExactly("Anne", going.reason, true);
        assertThat(table.bot(0).update().view().toString()).contains("secret of 0");
        table.take(table.bot(0), 2);
        assertThat(table.points()).containsExactly(3, 1, 1, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"IDLES", "DISCONNECTS"})
    void sheTakesHerSeatBackByJoining(Going going) {
        TableFixture table = afterAnneGoes(new TableGame.WithStandIns(), going);

        table.join(table.anne);

        assertThat(table.occupant(0))
                .extracting(Occupant::forfeited, Occupant::standIn)
                .containsOnlyNulls();
        assertThat(refusal(table.take(table.bot(0), 2)).code()).isEqualTo(ErrorCode.NOT_IN_ROOM);
        assertThat(table.anne.update().forfeitIn().get(0))
                .isEqualTo(RoomFixture.PATIENCE.idle().toMillis());
    }

    @Test
    void sheTakesHerSeatBackByMovingUnlessTheStandInWasFirst() {
        TableFixture table = afterAnneGoes(new TableGame.WithStandIns(), Going.IDLES);
        table.take(table.bot(0), 1);
        List.of(table.jack, table.mary, table.omar).forEach(who -> table.take(who, 1));

        assertThat(refusal(table.say(table.anne, new ClientMessage.Move(CODE, TableGame.take(4), 1)))
                        .code())
                .isEqualTo(ErrorCode.STALE_MOVE);
        table.take(table.anne, 4);

        assertThat(table.points()).containsExactly(6, 2, 2, 2);
        assertThat(table.occupant(0).standIn()).isNull();
    }

    @ParameterizedTest
    @EnumSource(names = {"RESIGNS", "LEAVES"})
    void whoResignedCannotReturnAndSeesNoMoreOfHerSeat(Going going) {
        TableFixture table = afterAnneGoes(new TableGame.WithStandIns(), going);
        table.anne.messages.clear();

        assertThat(refusal(table.join(table.anne)).reason()).isEqualTo("resigned");
        table.say(table.anne, new ClientMessage.Watch(CODE));
        table.take(table.bot(0), 1);

        assertThat(table.anne.room().seat()).isNull();
        assertThat(table.anne.messages.toString()).contains("took").doesNotContain("secret of");
    }

    @Test
    void theGameEndsWhenNoPersonIsLeft() {
        TableFixture table = table(new TableGame.WithStandIns());
        table.join(table.jack);
        table.say(table.anne, new ClientMessage.Start(CODE, Level.EASY));
        table.say(table.anne, new ClientMessage.Resign(CODE));
        assertThat(table.result()).isNull();

        table.say(table.jack, new ClientMessage.Resign(CODE));

        assertThat(table.result().places()).containsExactly(2, 2, 1, 1);
    }

    @Test
    void aBotThatIsOutIsNotPlacedFirstWhenThePeopleResign() {
        TableFixture table = table(new TableGame.Knockout());
        table.say(table.anne, new ClientMessage.Start(CODE, Level.EASY));
        table.move(table.anne, new TableGame.Strike(1));

        table.say(table.anne, new ClientMessage.Resign(CODE));

        assertThat(table.result().places()).containsExactly(2, 2, 1, 1);
    }

    @Test
    void aSeatThatTheRulesPutOutMayLeaveOrStayAway() {
        TableFixture table = table(new TableGame.Knockout()).underWay();
        table.move(table.anne, new TableGame.Strike(2));
        table.move(table.jack, new TableGame.Strike(3));

        assertThat(table.say(table.mary, new ClientMessage.Leave(CODE)).commit())
                .isNull();
        table.disconnect(table.omar);
        table.pass(RoomFixture.PATIENCE.grace());

        assertThat(table.watcher.room().players())
                .extracting(Occupant::forfeited)
                .containsOnlyNulls();
        assertThat(table.result()).isNull();
    }

    @Test
    void aSeatThatWentOutBeforeItsFirstMoveDoesNotKeepTheGameAbortable() {
        TableFixture table = table(new TableGame.Knockout()).filled();
        table.say(table.omar, new ClientMessage.Resign(CODE));
        assertThat(refusal(table.say(table.omar, new ClientMessage.Abort(CODE))).message())
                .contains("still in the game");

        List.of(table.anne, table.jack, table.mary).forEach(who -> table.take(who, 1));

        assertThat(refusal(table.say(table.anne, new ClientMessage.Abort(CODE))).message())
                .contains("too late");
    }

    @Test
    void aTableToWhichNobodyReturnsAfterARestartIsAborted() {
        TableFixture table = afterAnneGoes(new TableGame.WithStandIns(), Going.DISCONNECTS);
        table.fixture.restore();
        table.say(table.watcher, new ClientMessage.Watch(CODE));

        table.pass(RoomFixture.PATIENCE.grace());

        assertThat(table.result().reason()).isEqualTo(Result.ABORTED);
    }
}
