package dev.parlour.cli.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage.Chat;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wording that both terminal modes share. */
class RoomTextTest {
    @ParameterizedTest
    @CsvSource({"60000, 1:00", "9901, 0:10", "9900, 0:09.9", "1, 0:00.1", "-500, 0:00.0"})
    void aClockShowsTenthsInItsLastTenSeconds(long millis, String shown) {
        assertThat(RoomText.clock(millis)).isEqualTo(shown);
    }

    @Test
    void aClockIsDescribedInFull() {
        assertThat(TimeText.clock(null)).isEqualTo("no clock");
        assertThat(TimeText.clock(new TimeControl(90, 0))).isEqualTo("1 min 30 s each");
        assertThat(TimeText.clock(new TimeControl(180, 2))).isEqualTo("3 min + 2 s a move");
        assertThat(TimeText.clock(TimeControl.ofPerMove(86_400))).isEqualTo("1 day a move");
    }

    @ParameterizedTest
    @CsvSource({"-5, 0:00", "59001, 1:00", "86398000, 23:59:58", "431998000, 4d 23h"})
    void aClockFaceNeverCountsMoreThanTwoDaysInHours(long millis, String face) {
        assertThat(RoomText.time(millis)).isEqualTo(face);
    }

    @Test
    void onlyTheLimitsThatApplyAreStated() {
        assertThat(TimeText.limits(new TimeLimits(60, 600)))
                .isEqualTo("A player may take 10 min over a move and be away for 1 min.");
        assertThat(TimeText.limits(new TimeLimits(300, null))).isEqualTo("A player may be away for 5 min.");
        assertThat(TimeText.limits(new TimeLimits(null, null))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "NOT_YOUR_TURN, Wait until toMove holds your seat., It is not your turn yet.",
        "ILLEGAL_MOVE, Choose slide_tackle or block_tackle., Choose slide tackle or block tackle.",
        "NAME_TAKEN, That name is taken., That name is taken."
    })
    void aRefusalHasNoneOfTheProtocolsWords(ErrorCode code, String sent, String shown) {
        assertThat(ErrorText.of(new Failure(code, sent, null, null))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "insufficient_material, , neither side has the pieces to win",
        "timeout, 0, on time",
        "timeout, , 'time ran out, but the other side could not win'",
        "resigned, 0, by resignation",
        "resigned, , 'resigned, but the other side could not win'",
        "abandoned, , 'abandoned, but the other side could not win'",
        "aborted, , called off"
    })
    void anEndIsToldInPlayersWords(String reason, Integer winner, String told) {
        assertThat(ResultText.reason("chess", 2, new Result(winner, reason, "")))
                .isEqualTo(told);
    }

    @Test
    void aResignationAmongThreeNeedsNoExplanation() {
        assertThat(ResultText.reason("nim", 3, new Result(null, Result.RESIGNED, "")))
                .isEqualTo("by resignation");
    }

    @Test
    void guestsAndProvisionalRatingsAreMarked() {
        assertThat(PlayerLabels.speaker(new Chat("R", "Nora", null, "hi", true, true)))
                .isEqualTo("Nora [guest] (to watchers)");
        assertThat(PlayerLabels.rating(1662, true)).isEqualTo("1662?");
        assertThat(PlayerLabels.rating(1662, null)).isEqualTo("1662");
    }
}
