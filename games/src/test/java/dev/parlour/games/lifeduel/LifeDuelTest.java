package dev.parlour.games.lifeduel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Budget;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeDuelTest {
    private static final LifeDuelMove PASS = new LifeDuelMove.Pass();

    private final LifeDuelState blocks = position(9, "00...11", "00...11");

    private static LifeDuelState position(int turnsLeft, String... rows) {
        return new LifeDuelState(Board.of(List.of(rows)), 0, turnsLeft, null);
    }

    private static LifeDuelState after(LifeDuelState state, LifeDuelMove move) {
        return ((Step.Accepted<LifeDuelState>) state.play(move)).state();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"kind":"kill","at":[18,0]}                           | off_board       | S1 is off
            {"kind":"kill","at":[-1,0]}                           | off_board       | [-1, 0] is off
            {"kind":"kill","at":[2,3]}                            | empty_cell      | C4 is empty
            {"kind":"birth","at":[5,0],"sacrifice":[[0,0],[1,0]]} | occupied        | F1 is alive
            {"kind":"birth","at":[3,3],"sacrifice":[[0,0],[0,16]]}| off_board       | A17 is off
            {"kind":"birth","at":[3,3],"sacrifice":[[0,0]]}       | wrong_sacrifice | not 1
            {"kind":"birth","at":[3,3],"sacrifice":[[0,0],[0,0]]} | wrong_sacrifice | A1 twice
            {"kind":"birth","at":[3,3],"sacrifice":[[0,0],[5,0]]} | not_your_cell   | F1 is your opponent
            {"kind":"birth","at":[3,3],"sacrifice":[[0,0],[3,3]]} | not_your_cell   | D4 is empty
            """)
    void aRefusalNamesItsCause(String json, String reason, String words) {
        LifeDuelMove move = Payload.parse(json).asOneOf(LifeDuelMove.class);
        assertThat(blocks.play(move))
                .isEqualTo(blocks.view().preview(0, move))
                .isInstanceOfSatisfying(Step.Refused.class, refused -> {
                    assertThat(refused.reason()).isEqualTo(reason);
                    assertThat(refused.message()).contains(words);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1]", "[1,2,3]", "[1,null]", "[1,2.5]", "\"C4\"", "null", "{\"x\":1,\"y\":2}"})
    void aCellIsTwoWholeNumbers(String at) {
        Payload move = Payload.parse("{\"kind\":\"kill\",\"at\":" + at + "}");
        assertThatThrownBy(() -> Rules.of(new LifeDuel()).move(move)).isInstanceOf(BadJsonException.class);
    }

    @Test
    void aBirthIsPaidForBeforeTheGenerationAndThePreviewForetellsIt() {
        var birth = new LifeDuelMove.Birth(new Cell(2, 1), List.of(new Cell(0, 0), new Cell(1, 0)));
        LifeDuelState next = after(blocks, birth);
        assertThat(next.view().rows())
                .isEqualTo(Board.of(List.of(".0...11", ".0...11", ".0")).rows());
        assertThat(next.status()).isEqualTo(Status.toMove(1));
        assertThat(blocks.view().preview(0, birth)).isEqualTo(Step.to(next.view()));
        assertThat(Payload.of(next.view()).toString()).endsWith("""
                "population":[3,4],"turnsLeft":8,\
                "lastMove":{"seat":0,"action":"birth","at":[2,1],"sacrifice":[[0,0],[1,0]]}}""");
    }

    @Test
    void aColourThatDiesOutLosesAndBothAtOnceIsADraw() {
        assertThat(after(position(9, "0....11", ".....11"), PASS).status()).isEqualTo(Status.won(1, "extinct"));
        assertThat(after(position(9, "0....1"), PASS).status()).isEqualTo(Status.drawn("extinct"));
    }

    @Test
    void afterTheLastTurnTheLargerPopulationWins() {
        assertThat(after(position(1, "00", "00...111"), PASS).status()).isEqualTo(Status.won(0, "population"));
        assertThat(after(position(1, "00...11", "00...11"), PASS).status()).isEqualTo(Status.drawn("population"));
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void aThinkingBotTakesAWinInOne(Level level) {
        LifeDuelState state = position(9, "00", "00...111");
        var bot = new LifeDuel().bot(level, new LifeDuel.Options(), new Random(0));
        assertThat(after(state, bot.move(state.view(), 0, Budget.nodes(1))).status())
                .isEqualTo(Status.won(0, "extinct"));
    }
}
