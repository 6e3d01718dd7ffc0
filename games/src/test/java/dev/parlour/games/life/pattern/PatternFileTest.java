package dev.parlour.games.life.pattern;

import static dev.parlour.games.life.engine.ReferenceLife.drawn;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.testing.Prerequisites;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternFileTest {

    private static final Grid GLIDER = drawn(".O.", "..O", "OOO");

    @Test
    void collectedFilesGiveTheirPopulationsOrAreRefusedHoweverTheyAreSaved() throws IOException {
        List<String> rows = Prerequisites.dataLines("life/expected.tsv");
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String[] expected = row.split("\t", -1);
            String text =
                    Files.readString(Prerequisites.data("life/" + expected[0])).replace("\r", "");
            if (expected[3].isEmpty()) {
                refused(text, expected[1], "more than two states");
                continue;
            }
            Pattern pattern = PatternFile.read(text);
            assertThat(pattern.cells().population()).as(row).isEqualTo(Integer.parseInt(expected[3]));
            assertThat(Objects.requireNonNullElse(pattern.rule(), Rule.CONWAY)).hasToString(expected[1]);
            for (String end : List.of("\r\n", "\r", "\r\r\n", "\n\n", " \t\n")) {
                assertThat(PatternFile.read("\uFEFF\n" + text.replace("\n", end) + "\n\n"))
                        .as(row)
                        .isEqualTo(pattern);
            }
        }
    }

    @Test
    void everyFormatIsToldByItsContent() {
        assertThat(List.of(
                        "#R -1 -1\nx = 3, y = 3\nbo$2bo$3o! by Guy, 1969\nmore",
                        "Look:\nX=0,Y=0,rule=Life\n.A$2\n.A$\n#C note\n3A",
                        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
                        "x = 1, y = 1\nbo$2bo$3o!",
                        "bo$2bo$3o!",
                        "!Name: Glider\n\n.O\n..O\nOOO\n\nFound by Guy.",
                        " O\n  O\nOOO",
                        ":glider: The smallest\nspaceship.\n\t.*.\n\t..*\n\t***\nSee also",
                        "#Life 1.05\n#N\n#P\n.*\n\n..*\n***",
                        "#Life 1.05\n#P -1 1\n***\n#P 0 -1\n*\n.*",
                        "#Life 1.06\n0 -1\n1\t0\n-1 1\n0 1\n1 1",
                        "9000000001 0\n9000000002 1\n9000000000 2\n9000000001 2\n9000000002 2"))
                .allSatisfy(text -> assertThat(PatternFile.read(text).cells()).isEqualTo(GLIDER));
    }

    @Test
    void aBlankLineInPlaintextIsADeadRowUnlessTheFileShowsOtherwise() {
        Grid apart = drawn("OO", "OO", "..", "OO");
        assertThat(List.of("OO\nOO\n\nOO", "OO\n\nOO\n..\nOO", "!a\n\nOO\n\nOO\n\n\n\nOO"))
                .allSatisfy(text -> assertThat(PatternFile.read(text).cells()).isEqualTo(apart));
        assertThat(PatternFile.read(".O.\n\n..O\nOOO").cells()).isEqualTo(drawn(".O.", "..O", "OOO"));
    }

    @Test
    void aFileKeepsItsRuleAndItsWorld() {
        assertThat(PatternFile.read("#Life 1.05\n#R 23/36\n#P\n*").rule()).hasToString("B36/S23");
        assertThat(PatternFile.read("#Life 1.05\n#N\n*").rule()).isEqualTo(Rule.CONWAY);
        assertThat(PatternFile.read("#r 23/36\nx=1,y=1\no!").rule()).hasToString("B36/S23");
        assertThat(PatternFile.read("o!").rule()).isNull();
        assertThat(PatternFile.read("x=1,y=1,rule=b3/s23:P40, 20\no!").bounds())
                .isEqualTo(new Bounds(40, 20, Edge.DEAD));
    }

    @Test
    void aRuleHasManySpellings() {
        assertThat(List.of("B3/S23", "b3s23", "s23/b3", "23/3", "Life", "conway", " B3 / S32 "))
                .allSatisfy(text -> assertThat(RuleParser.parse(text)).isEqualTo(Rule.CONWAY));
    }

    @ParameterizedTest
    @CsvSource({"B2,B2/S", "b36,B36/S", "S23,B/S23", "23/B3,B3/S23", "3/S23,B3/S23", "/2,B2/S"})
    void aRuleMayLeaveOutAPartOrALetter(String written, String meant) {
        assertThat(PatternFile.read("x = 1, y = 1, rule = " + written + "\no!").rule())
                .hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=1,y=1,rule=B3/S23:P4,3;o!                          | .... ..O. ....
            x=2,y=2,rule=B3/S23:T3,3;o!                          | O.. ... ...
            x=0,y=0,rule=B3/S23:P4,3;o!                          | O... .... ....
            x=9,y=1,rule=B3/S23:P4,3;bo!                         | .O.. .... ....
            '#CXRLE Pos=1,-1 Gen=7;x=1,y=1,rule=B3/S23:P4,3;o!'  | ...O .... ....
            '#CXRLE Pos=-9,1;x=9,y=1,rule=B3/S23:P4,3;8bo!'      | .... .... .O..
            '#C first;#CXRLE Pos=1,1;x=1,y=1,rule=Life:P4,3;o!'  | .... ..O. ....
            '#Life 1.05;#R B3/S23:P4,3;#P -2 1;**'               | .... .... OO..
            '#Life 1.06;#R B3/S23:P4,3;1 -1'                     | ...O .... ....
            """)
    void cellsLieInTheFilesOwnWorldWhereGollyPutsThem(String text, String rows) {
        assertThat(PatternFile.read(text.replace(';', '\n')).inOwnWorld()).isEqualTo(drawn(rows.split(" ")));
    }

    @Test
    void cellsOutsideTheFilesOwnWorldAreRefusedWithTheirPlace() {
        Pattern pattern = PatternFile.read("#CXRLE Pos=-6,0\nx = 3, y = 1, rule = B3/S23:P10,10\n3o!");

        assertThatThrownBy(pattern::inOwnWorld)
                .isInstanceOf(BadPatternException.class)
                .hasMessageContainingAll("outside", "-6,0 to -4,0", "-5,-5 to 4,4");
    }

    @Test
    void aCompressedFileIsSaidToBeOneHoweverItsBytesWereDecoded() throws IOException {
        var gzip = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(gzip)) {
            out.write("bo$2bo$3o!".getBytes(UTF_8));
        }
        var zip = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("glider.rle"));
        }

        refused(gzip.toString(UTF_8), "compressed");
        refused(gzip.toString(ISO_8859_1), "compressed");
        refused(zip.toString(UTF_8), "compressed");
    }

    @Test
    void otherRulesAndWorldsAreRefusedByName() {
        refusedRule("345/2/4", "Generations");
        refusedRule("WireWorld", "more than two states");
        refusedRule("B2-a/S12", "non-totalistic");
        refusedRule("B2/S34H", "hexagonal");
        refusedRule("B9/S23", "9 neighbours");
        refusedRule("Life:K40*,20", "Klein bottle");
        refusedRule("Life:T40+1,20", "shifted");
        refusedRule("Life:T0,20", "infinite");
    }

    @Test
    void whatIsTooBigIsRefusedWithItsSize() {
        refused("x = 3, y = 3\n2000000000o!", "Line 2", "2000000000", "8192x8192");
        refused("9".repeat(50) + "o!", "run count");
        refused("x = 8193, y = 5\no!", "8193x5");
        refused("#Life 1.06\n-2000000000 0\n2000000000 1", "Line 3", "4000000001x2");
        assertThat(PatternFile.read("8191$8191bo!").cells().isAlive(8191, 8191)).isTrue();
    }

    @Test
    void whatIsNoPatternIsRefusedWithItsLine() {
        refused("", "not a Life pattern");
        refused("\nDear Bob,\nhello", "Line 2", "not a Life pattern");
        refused("PK\0", "binary");
        refused(".O\n.?O", "Line 2", "\"?\"");
        refused("x = 2, y = 1\nAB!", "two-state");
        refused("#Life 1.06\n1 2\n3", "Line 3", "two whole numbers");
    }

    @Test
    void writtenGridsReadBackTheSameEvenAsOneLine() {
        Random random = new Random(5);
        for (int i = 0; i < 60; i++) {
            int width = 1 + random.nextInt(400);
            int height = 1 + random.nextInt(400);
            Grid.Editor soup = Grid.empty(width, height).edit();
            random.ints(random.nextInt(1 << (i % 18)), 0, width * height)
                    .forEach(at -> soup.set(at % width, at / width, true));
            Pattern pattern = new Pattern(
                    soup.done(),
                    Rule.CONWAY,
                    new Bounds(width, height, Edge.WRAP),
                    GollyPosition.cornerOf(width, height));
            String text = RleWriter.write(pattern.cells(), Rule.CONWAY, Edge.WRAP);
            assertThat(text.lines()).allMatch(line -> line.length() <= 70);
            assertThat(PatternFile.read(text)).isEqualTo(pattern);
            assertThat(PatternFile.read(text.replace('\n', ' '))).isEqualTo(pattern);
        }
    }

    @Test
    void onlyAWrappingEdgeIsWritten() {
        assertThat(RleWriter.write(GLIDER, Rule.CONWAY, Edge.DEAD))
                .isEqualTo("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    }

    @Test
    void aReaderIsNotAskedAgainAfterItsEnd() {
        StringReader closesAtItsEnd = new StringReader(".O\n..O\nOOO") {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                if (count < 0) {
                    close();
                }
                return count;
            }
        };
        assertThat(PatternFile.read(closesAtItsEnd).cells()).isEqualTo(GLIDER);
    }

    private static void refusedRule(String rule, String cause) {
        refused("x = 1, y = 1, rule = " + rule + "\no!", "Line 1", cause);
    }

    private static void refused(String text, String... causes) {
        assertThatThrownBy(() -> PatternFile.read(text))
                .isInstanceOf(BadPatternException.class)
                .hasMessageContainingAll(causes);
    }
}
