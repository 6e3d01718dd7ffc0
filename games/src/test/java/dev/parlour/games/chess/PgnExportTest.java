package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class PgnExportTest {
    @Test
    void aGameThatBothPlayersMissedIsNoDraw() {
        Participant player = new Participant("Anne", false, false, null, null, null);
        Replay replay = new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                "chess",
                1,
                Payload.parse("{\"variant\":\"standard\"}"),
                null,
                false,
                0,
                List.of(player, player),
                "",
                "",
                List.of(),
                null,
                new Result(null, Result.NO_SHOW, ""));

        assertThat(PgnExport.of(replay)).contains("[Result \"*\"]", "[Termination \"abandoned\"]");
    }
}
