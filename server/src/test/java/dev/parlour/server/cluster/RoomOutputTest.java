package dev.parlour.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.server.host.RoomCodeTakenException;
import dev.parlour.server.message.Refusal;
import org.junit.jupiter.api.Test;

class RoomOutputTest {
    @Test
    void aTakenCodeCrossesNodesAsTheFirstReleaseSendsIt() {
        String sent = Payload.ofKind(RoomOutput.answer(7, new RoomCodeTakenException()))
                .toString();
        RoomOutput.Refused received = (RoomOutput.Refused) Payload.parse(sent).asOneOf(RoomOutput.class);

        assertThat(sent).isEqualTo("""
                {"kind":"refused","number":7,"code":"name_taken","advice":"Another room has this code."}""");
        assertThat(received.toException()).isInstanceOf(RoomCodeTakenException.class);
    }

    @Test
    void aRefusalKeepsItsReason() {
        Refusal refusal = new Refusal(ErrorCode.BAD_MESSAGE, "Two must sit first.", "too_few_players");

        RoomOutput received = Payload.ofKind(RoomOutput.answer(7, refusal)).asOneOf(RoomOutput.class);

        assertThat(((Refusal) ((RoomOutput.Refused) received).toException()).toMessage("ROOM"))
                .isEqualTo(refusal.toMessage("ROOM"));
    }
}
