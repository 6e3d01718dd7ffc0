package dev.parlour.server.wire;

import static dev.parlour.server.wire.BattleshipRoom.fire;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** An accepted move is applied once, whatever else arrives with it and however often it is sent. */
class ExactlyOnceTest {
    private static final String MOVE = "{'type':'move','room':'%s','turn':%d,'move':%s}";

    @AutoClose
    private final TestServer tables = new TestServer();

    @Test
    void bothMayPlaceInTheSameInstant() {
        BattleshipRoom table = tables.placing();

        int anne = table.seat(0).post(MOVE, table.room(), 0, "{'kind':'autoPlace'}");
        int ben = table.seat(1).post(MOVE, table.room(), 0, "{'kind':'autoPlace'}");

        assertHas(table.seat(0).answer(anne), "{'type':'update','turn':1}");
        assertHas(table.seat(1).answer(ben), "{'type':'update','turn':1}");
        table.seats().forEach(wire -> wire.awaitLast("update", where("/view/phase", "firing")));
    }

    @Test
    void aMoveSentAgainAfterALostConnectionIsAppliedOnce() {
        BattleshipRoom table = tables.firing();
        int seat = table.shooter();
        table.seat(seat).post(MOVE, table.room(), 2, fire("B2"));
        table.seat(1 - seat).await(where("/events/0/at", "B2"));
        table.seat(seat).close();
        table.seat(1 - seat).expect("update", MOVE, table.room(), 2, fire("B3"));
        BattleshipRoom resumed = table.rejoin(seat, tables.sameAs(table.seat(seat)));
        var before = resumed.snapshot();

        JsonNode answer = resumed.seat(seat).ask(MOVE, table.room(), 2, fire("B2"));

        assertHas(answer, "{'type':'update','turn':3,'toMove':[%d],'events':[]}", seat);
        assertThat(resumed.snapshot()).isEqualTo(before);
    }

    @Test
    void theWinningMoveSentAgainIsAnsweredWithTheResult() {
        BattleshipRoom table = tables.firing();
        JsonNode result = table.playOut(0);

        JsonNode answer = table.seat(0)
                .ask(MOVE, table.room(), 6, fire(BattleshipRoom.FLEETS.get(1).get(4)));

        assertHas(answer, "{'type':'update','turn':7,'events':[],'result':%s}", result);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aNewMoveWithTheWrongTurnIsStale(int turn) {
        BattleshipRoom table = tables.firing();
        var before = table.snapshot();

        assertError(table.seat(table.shooter()).ask(MOVE, table.room(), turn, fire("B2")), "stale_move");

        assertThat(table.snapshot()).isEqualTo(before);
    }
}
