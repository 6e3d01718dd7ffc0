package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TwoPlayerRoom.fire;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** An accepted move is applied once, whatever else arrives with it and however often it is sent. */
class ExactlyOnceTest extends WireTestBase {
    private static final String MOVE = "{'type':'move','room':'%s','turn':%d,'move':%s}";

    @Test
    void bothMayPlaceInTheSameInstant() {
        TwoPlayerRoom game = server.placing();

        int anne = game.seat(0).post(MOVE, game.code(), 0, "{'kind':'autoPlace'}");
        int ben = game.seat(1).post(MOVE, game.code(), 0, "{'kind':'autoPlace'}");

        assertHas(game.seat(0).answer(anne), "{'type':'update','turn':1}");
        assertHas(game.seat(1).answer(ben), "{'type':'update','turn':1}");
        game.seats().forEach(client -> client.awaitLast("update", where("/view/phase", "firing")));
    }

    @Test
    void aMoveSentAgainAfterALostConnectionIsAppliedOnce() {
        TwoPlayerRoom game = server.firing();
        int seat = game.toMove();
        game.seat(seat).post(MOVE, game.code(), 2, fire("B2"));
        game.seat(1 - seat).await(where("/events/0/at", "B2"));
        game.seat(seat).close();
        game.seat(1 - seat).expect("update", MOVE, game.code(), 2, fire("B3"));
        TwoPlayerRoom resumed = game.rejoin(seat, server.sameAs(game.seat(seat)));
        var before = resumed.snapshot();

        JsonNode answer = resumed.seat(seat).ask(MOVE, game.code(), 2, fire("B2"));

        assertHas(answer, "{'type':'update','turn':3,'toMove':[%d],'events':[]}", seat);
        assertThat(resumed.snapshot()).isEqualTo(before);
    }

    @Test
    void theWinningMoveSentAgainIsAnsweredWithTheResult() {
        TwoPlayerRoom game = server.firing();
        JsonNode result = game.playOut(0);

        JsonNode answer = game.seat(0)
                .ask(MOVE, game.code(), 6, fire(TwoPlayerRoom.FLEETS.get(1).get(4)));

        assertHas(answer, "{'type':'update','turn':7,'events':[],'result':%s}", result);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aNewMoveWithTheWrongTurnIsStale(int turn) {
        TwoPlayerRoom game = server.firing();
        game.assertUnchangedBy(
                () -> assertError(game.seat(game.toMove()).ask(MOVE, game.code(), turn, fire("B2")), "stale_move"));
    }
}
