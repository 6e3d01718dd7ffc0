package dev.parlour.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandingsCsvTest {
    @Test
    void theFileIsWhatASpreadsheetReads() {
        assertThat(csv("Zoë \"Z\", Jr-2"))
                .isEqualTo("\uFEFFplace,name,points,played,wins,draws,losses,tiebreak_sonneborn_berger,entrant,"
                        + "guest,bot,withdrawn\r\n1,\"Zoë \"\"Z\"\", Jr-2\",10,11,9,2,0,4.25,7,true,false,false\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", " =1", "＝1"})
    void aNameThatLooksLikeAFormulaStaysText(String name) {
        assertThat(csv(name)).containsPattern("\n1,\"?'\\Q" + name + "\\E\"?,10,");
    }

    @Test
    void aFormulaStaysTextWhereSemicolonsPartTheCells() {
        assertThat(csv("a;=1+1;b")).contains("1,a;'=1+1;b,");
    }

    private static String csv(String name) {
        Standing row = new Standing(7, 1, name, true, false, null, null, 10, 11, 9, 2, 0, List.of(4.25), null);
        return StandingsCsv.of(new Tournament(
                "K7QM2XPD",
                "Cup",
                "Anne",
                "chess",
                Payload.parse("{}"),
                null,
                false,
                Tournament.Format.SWISS,
                Tournament.Status.OVER,
                null,
                11,
                11,
                0,
                1,
                List.of("Sonneborn-Berger"),
                List.of(row),
                List.of(),
                List.of()));
    }
}
