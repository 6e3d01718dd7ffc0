package dev.parlour.games.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeTest {

    private static final Rules RULES = Rules.of(new Life());
    private static final Seed SEED = new Seed("ab".repeat(32));
    private static final String BLINKER = "{'kind':'set','cells':[[1,2],[2,2],[3,2]],'alive':true}";

    private Match match = start("{'width':5,'height':5}");

    private static Payload json(String text) {
        return Payload.parse(text.replace('\'', '"'));
    }

    private static Match start(String options) {
        return RULES.start(RULES.options(json(options)), List.of(), SEED);
    }

    private LifeView play(String... moves) {
        for (String move : moves) {
            match = ((Step.Accepted<Match>) match.play(0, json(move))).state();
        }
        return match.view(new Viewer(0, false)).as(LifeView.class);
    }

    @Test
    void theFootprintCoversTheLongestTextOfAWorldAndItsOrigin() {
        match = start("{'width':256,'height':256}");
        long footprint = match.footprint().orElseThrow();
        String checkerboard = ("bo".repeat(128) + "$" + "ob".repeat(128) + "$").repeat(128);
        LifeView view = play("{'kind':'load','pattern':'x = 256, y = 256\\n" + checkerboard + "!'}");

        long scene = view.rle().length() + 256 * 256 / Byte.SIZE;
        assertThat(footprint).isBetween(2 * scene, 2 * scene * 11 / 10);
    }

    @Test
    void resetGoesBackToWhatStoodBeforeTheFirstStep() {
        LifeView first = play(BLINKER);
        play("{'kind':'step'}", "{'kind':'set','cells':[[0,0]],'alive':true}", "{'kind':'run','perSecond':5}");

        assertThat(play("{'kind':'reset'}")).isEqualTo(first);
    }

    @Test
    void aBlinkerGoesATrillionGenerationsAndOne() {
        String upright = play(BLINKER, "{'kind':'step'}").rle();

        LifeView far = play("{'kind':'reset'}", "{'kind':'step','generations':1000000000001}");

        assertThat(far.rle()).isEqualTo(upright);
        assertThat(far.generation()).isEqualTo(1_000_000_000_001L);
    }

    @Test
    void aPatternIsCentredAndBeginsAnewAtGenerationZero() {
        LifeView drawn = play(BLINKER);

        assertThat(play("{'kind':'step'}", "{'kind':'load','pattern':'OOO'}")).isEqualTo(drawn);
    }

    @Test
    void aFileBringsItsOwnRuleAndTorus() {
        LifeView view = play("{'kind':'load','pattern':'x = 3, y = 1, rule = B36/S23:T30,20\\n3o!'}");

        assertThat(view).extracting("width", "height", "edge", "rule").containsExactly(30, 20, Edge.WRAP, "B36/S23");
    }

    @Test
    void aGeneratedStartHasAboutTheDensityAskedFor() {
        match = start("{'width':100,'height':100}");

        assertThat(play("{'kind':'randomize','density':0.25}").population()).isBetween(2_350, 2_650);
    }

    @ParameterizedTest
    @CsvSource({"dead", "wrap"})
    void aSnapshotKeepsEverything(String edge) {
        match = start("{'width':70,'height':9,'edge':'" + edge + "','rule':'23/36'}");
        LifeView first = play("{'kind':'randomize'}");
        play("{'kind':'step','generations':3}", "{'kind':'run','perSecond':7}");
        Match resumed = RULES.resume(match.snapshot(), SEED);
        match = match.tickTo(4);
        LifeView later = play();

        match = resumed.tickTo(4);

        assertThat(play()).isEqualTo(later);
        assertThat(play("{'kind':'reset'}")).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'kind':'set','cells':[[5,0]],'alive':true}             | off_board       | x runs from 0 to 4
            {'kind':'set','cells':[[0,-1]],'alive':true}            | off_board       | [0, -1]
            {'kind':'set','cells':[[1]],'alive':true}               | bad_cell        | two numbers
            {'kind':'randomize','density':30}                       | bad_density     | from 0 to 1
            {'kind':'step','generations':-1}                        | bad_generations | forwards only
            {'kind':'step','generations':9223372036854775807}       | bad_generations | as far as
            {'kind':'run','perSecond':31}                           | bad_speed       | 1 to 30
            {'kind':'run','perSecond':0}                            | bad_speed       | 1 to 30
            {'kind':'load','pattern':'OOOOOO'}                      | does_not_fit    | needs a world of 6x1
            {'kind':'load','pattern':'x=1,y=1,rule=B3/S23:T2000,9\\no!'} | does_not_fit | 2000x9
            {'kind':'load','pattern':'x=1,y=1,rule=LifeHistory\\nA!'} | bad_pattern   | LifeHistory
            """)
    void aRefusalNamesItsCause(String move, String reason, String cause) {
        var refused = (Step.Refused<Match>) match.play(0, json(move));

        assertThat(refused.reason()).isEqualTo(reason);
        assertThat(refused.message()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'kind':'set','cells':[null],'alive':true}
            {'kind':'set','cells':[[1,null]],'alive':true}
            {'kind':'step','generations':1e30}
            """)
    void aMoveWithAHoleInItIsNoMove(String move) {
        assertThatThrownBy(() -> RULES.move(json(move))).isInstanceOf(BadJsonException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'width':0}          | 1 to 1024
            {'height':5000}      | 40x5000
            {'rule':'345/2/4'}   | state
            """)
    void impossibleOptionsAreRefused(String options, String cause) {
        assertThatThrownBy(() -> start(options))
                .isInstanceOf(BadJsonException.class)
                .hasMessageContaining(cause);
    }
}
