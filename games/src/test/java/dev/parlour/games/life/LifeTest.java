package dev.parlour.games.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Step;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeTest extends LifeWorldTestBase {

    private static final String BLINKER = "{'kind':'set','cells':[[1,2],[2,2],[3,2]],'alive':true}";

    @Test
    void theFootprintCoversTheLongestTextOfAWorldAndItsOrigin() {
        match = start("{'width':256,'height':256}");
        long footprint = match.footprint().orElseThrow();
        String checkerboard = ("bo".repeat(128) + "$" + "ob".repeat(128) + "$").repeat(128);
        LifeView view = play("{'kind':'load','pattern':'x = 256, y = 256\\n" + checkerboard + "!'}");

        long generationBytes = view.rle().length() + 256 * 256 / Byte.SIZE;
        long history = 16 * 1024 + 4 * 256 * 256 / Byte.SIZE;
        assertThat(footprint - history).isBetween(2 * generationBytes, 2 * generationBytes * 11 / 10);
    }

    @Test
    void resetGoesBackToWhatStoodBeforeTheFirstStep() {
        LifeView first = play(BLINKER);
        play("{'kind':'step'}", "{'kind':'set','cells':[[0,0]],'alive':true}", "{'kind':'run','perSecond':5}");

        assertThat(withoutUndo(play("{'kind':'reset'}"))).isEqualTo(withoutUndo(first));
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

        assertThat(withoutUndo(play("{'kind':'step'}", "{'kind':'load','pattern':'OOO'}")))
                .isEqualTo(withoutUndo(drawn));
    }

    @Test
    void aFileBringsItsOwnRuleAndTorus() {
        LifeView view = play("{'kind':'load','pattern':'x = 3, y = 1, rule = B36/S23:T30,20\\n3o!'}");

        assertThat(view).extracting("width", "height", "edge", "rule").containsExactly(30, 20, Edge.WRAP, "B36/S23");
        assertThat(event.changes())
                .containsExactly("The rule is now B36/S23.", "The size is now 30x20.", "The edges now wrap.");
        play("{'kind':'load','pattern':'OOO'}");
        assertThat(event.changes()).isNull();
    }

    @Test
    void aPatternWhoseLiveCellsFitIsTakenWhateverItsHeaderSays() {
        LifeView view = play("{'kind':'load','pattern':'x = 60, y = 45\\n40$51bo$52bo$50b3o!','grow':true}");

        assertThat(view.rle()).isEqualTo("x = 5, y = 5, rule = B3/S23\n$2bo$3bo$b3o!\n");
    }

    @Test
    void aWorldGrowsForAPatternWhenAsked() {
        assertThat(play("{'kind':'load','pattern':'OOOOOO','grow':true}").rle())
                .isEqualTo("x = 38, y = 33, rule = B3/S23\n16$16b6o!\n");
        assertThat(event.changes()).containsExactly("The size is now 38x33.");
    }

    @Test
    void configuringKeepsTheCellsCentredAndOutlastsAReset() {
        play(BLINKER, "{'kind':'step'}");

        LifeView view = play("{'kind':'configure','width':9,'height':7,'rule':'23/36','edge':'wrap'}");

        assertThat(view.rle()).isEqualTo("x = 9, y = 7, rule = B36/S23:T9,7\n2$4bo$4bo$4bo!\n");
        assertThat(view.generation()).isOne();
        assertThat(play("{'kind':'reset'}").rle()).isEqualTo("x = 9, y = 7, rule = B36/S23:T9,7\n3$3b3o!\n");
    }

    @Test
    void shrinkingKeepsTheCellsThatCanBeKeptAndCountsTheRest() {
        play("{'kind':'set','cells':[[0,0],[1,0],[2,0]],'alive':true}");

        assertThat(play("{'kind':'configure','width':3,'height':1}").rle()).endsWith("\n3o!\n");
        assertThat(play("{'kind':'configure','width':1}").population()).isOne();
        assertThat(event.changes()).containsExactly("The size is now 1x1.", "2 live cells did not fit.");
    }

    @Test
    void version1StillCentresAFileInItsOwnWorld() {
        String load = "{'kind':'load','pattern':'x = 3, y = 3, rule = B3/S23:P4,4\\nbo$2bo$3o!'";
        String twoSteps = "{'kind':'step','generations':2}";
        assertThat(play(load + "}", twoSteps).population()).isEqualTo(3);

        Rules old = Catalog.installed().find("life", 1).orElseThrow();
        match = old.start(old.options(json("{}")), List.of(), SEED);

        assertThat(play(load + "}").rle()).isEqualTo("x = 4, y = 4, rule = B3/S23\nbo$2bo$3o!\n");
        assertThat(play(twoSteps).population()).isEqualTo(5);
        assertThat(play("{'kind':'undo'}").generation()).isZero();
        assertThat(play(load + ",'grow':false}", twoSteps).population()).isEqualTo(3);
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
        Match resumed = RULES.resume(match.snapshot(), RULES.options(null), RULES.seats(RULES.options(null)), SEED);
        match = match.tickTo(4);
        LifeView later = play();

        match = resumed.tickTo(4);

        assertThat(play()).isEqualTo(later);
        assertThat(withoutUndo(play("{'kind':'reset'}"))).isEqualTo(withoutUndo(first));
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
            {'kind':'load','pattern':'x=9,y=1,rule=B3/S23:T4,4\\n9o!'} | bad_pattern   | outside its own world
            {'kind':'load','pattern':'2000o!','grow':true}          | does_not_fit    | largest is 1024x1024
            {'kind':'configure','width':1025}                       | bad_size        | 1025x5
            {'kind':'configure','rule':'B9/S'}                      | bad_rule        | 9 neighbours
            {'kind':'undo'}                                         | nothing_to_undo | nothing to undo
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
