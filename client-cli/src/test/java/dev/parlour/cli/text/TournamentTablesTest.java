package dev.parlour.cli.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Game;
import dev.parlour.protocol.Tournament.Outcome;
import dev.parlour.protocol.Tournament.Standing;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TournamentTablesTest {
    private static final List<Standing> STANDINGS = List.of(
            new Standing(3, 1, "王小明", false, false, null, null, 1.5, 2, 1, 1, 0, List.of(2.25), null),
            new Standing(1, 2, "Bartholomew the Bold", true, false, null, null, 1, 1, 1, 0, 0, List.of(0.0), null),
            new Standing(4, 3, "Cleo", false, true, null, null, 0.5, 3, 0, 1, 2, List.of(0.75), true));

    private static final List<Game> GAMES = List.of(
            game(1, 4, 3, new Outcome(1, "checkmate", List.of(0.0, 1.0), null)),
            game(2, 1, 4, new Outcome(0, "no_show", List.of(1.0, 0.0), true)),
            game(3, 3, 4, new Outcome(null, "agreed", List.of(0.5, 0.5), null)),
            game(4, 1, 3, null));

    @Test
    void wideLettersLineUpAndALongNameKeepsItsMark() {
        assertThat(StandingsText.lines(tournament(Format.SWISS), 50))
                .containsExactly(
                        "#  Name                    Pts  Games  W-D-L    SB",
                        "1  王小明                  1.5      2  1-1-0  2.25",
                        "2  Bartholomew t… [guest]    1      1  1-0-0     0",
                        "3  Cleo [bot] (withdrew)   0.5      3  0-1-2  0.75");
    }

    @Test
    void aRoundRobinHasAColumnForEachOpponent() {
        assertThat(CrossTableText.lines(tournament(Format.ROUND_ROBIN), 80))
                .containsExactly(
                        "   Name                Pts  1   2  3",
                        "1  王小明              1.5  \\   *  WD",
                        "2  Bartholomew the B…    1  *   \\  +",
                        "3  Cleo                0.5  LD  -  \\");
    }

    @Test
    void aSwissHasAColumnForEachRoundAndThoseThatDoNotFitFollowBelow() {
        assertThat(CrossTableText.lines(tournament(Format.SWISS), 40))
                .containsExactly(
                        "   Name                Pts  R1   R2  R3",
                        "1  王小明              1.5  W3   .   D3",
                        "2  Bartholomew the B…    1  bye  +3  .",
                        "3  Cleo                0.5  L1   -2  D1",
                        "",
                        "   Name                Pts  R4",
                        "1  王小明              1.5  *2",
                        "2  Bartholomew the B…    1  *1",
                        "3  Cleo                0.5  .");
    }

    private static Game game(int round, int first, int second, @Nullable Outcome result) {
        Participant anyone = new Participant("Anyone", false, false, null, null, null);
        return new Game(round, "K7QM2XPD", List.of(anyone, anyone), List.of(first, second), result);
    }

    private static Tournament tournament(Format format) {
        return new Tournament(
                "22222222",
                "Cup",
                "Anne",
                "chess",
                Payload.parse("{}"),
                null,
                false,
                format,
                Tournament.Status.PLAYING,
                null,
                4,
                4,
                0,
                1,
                List.of("Sonneborn-Berger"),
                STANDINGS,
                GAMES,
                List.of(new Tournament.Bye(1, 1)));
    }
}
