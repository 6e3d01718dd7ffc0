package dev.parlour.cli.games.life;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.testing.Prerequisites;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeToolsCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OOO                               | --generations 1000000000                      | 3
            OOO                               | --generations 1000000001 --print grid         | O;O;O
            OOO                               | --size 5x3 --print grid                       | .....;.OOO.;.....
            OOO                               | --size 3x1 --generations 1                    | 1
            OOO                               | --size 3x3 --edge wrap --generations 1        | 9
            x=3,y=1,rule=B3/S23:T3,3;3o!      | --generations 1                               | 9
            x=3,y=1,rule=B3/S23:T3,3;3o!      | --generations 1 --edge dead                   | 3
            x=3,y=3,rule=B3/S23:P4,4;bo$2bo$3o! | --generations 2                             | 3
            '#CXRLE Pos=-5,-5;x=3,y=1,rule=B3/S23:P10,10;3o!' | --generations 2               | 0
            x=60,y=45;40$50b3o!               | --size 5x1 --print grid                       | .OOO.
            x=2,y=1,rule=B2;2o!               | --generations 1                               | 4
            x=1,y=1,rule=B0/S;o!              | --generations 1 --size 5x5                    | 16
            OOO                               | --generations 1 --print rle                   | x = 1, y = 3, rule = B3/S23;o$o$o!
            OO                                | --generations 1 --print rle                   | x = 0, y = 0, rule = B3/S23;!
            """)
    void aPatternRunsInTheWorldThatIsAskedFor(String text, String options, String lines) throws Exception {
        RunningCommand run = life(text.replace(';', '\n').getBytes(UTF_8), options);

        assertThat(run.status()).as(run::err).isZero();
        assertThat(run.out().lines()).containsExactly(lines.split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OOO                           | --size 0x10                        | from 1 to 4096
            OOO                           | --size 5000x5000                   | from 1 to 4096
            OOO                           | --size big                         | like 40x20
            OOO                           | --size 2x2                         | needs 3x1
            OOO                           | --generations -1                   | from 0 to
            OOO                           | --generations 99999999999999999999 | from 0 to
            OOO                           | --edge wrap                        | needs --size
            OOO                           | --print film                       | --print
            x=1,y=1,rule=B0/S;o!          | --generations 1                    | B0
            x=1,y=1,rule=B2/S/C3;o!       | --generations 1                    | state
            x=1,y=1;2000000000o!          | --generations 1                    | 8192
            x=9,y=1,rule=B3/S23:P4,4;9o!  | --generations 1                    | outside its own world
            Dear Anne, no patterns today. | --generations 1                    | pattern
            """)
    void badInputIsRefusedWithItsCause(String text, String options, String cause) throws Exception {
        RunningCommand run = life(text.replace(';', '\n').getBytes(UTF_8), options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aGzippedFileIsSaidToBeCompressed() throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write("bo$2bo$3o!".getBytes(UTF_8));
        }

        RunningCommand run = life(bytes.toByteArray(), "--generations 1");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("is compressed");
    }

    @Test
    void outsideFilesGiveTheirPopulationsHoweverTheyAreSaved() throws Exception {
        List<String> rows = Prerequisites.dataLines("life/expected.tsv");
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t", -1);
            for (byte[] saved : savings(Files.readAllBytes(Prerequisites.data("life/" + fields[0])))) {
                expect(row, life(saved, "--generations 0"), fields[3]);
                expect(row, life(saved, "--generations 100"), fields[4]);
            }
        }
    }

    private static List<byte[]> savings(byte[] original) {
        String text = new String(original, UTF_8).replace("\r\n", "\n");
        return List.of(
                original,
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace('\n', '\r').getBytes(UTF_8),
                text.getBytes(UTF_16),
                ("\uFEFF" + text).getBytes(UTF_16LE),
                ("\n \n" + text + "\n\n").getBytes(UTF_8));
    }

    private static void expect(String row, RunningCommand run, String population) throws Exception {
        assertThat(run.status()).as("%s: %s", row, run.err()).isEqualTo(population.isEmpty() ? 2 : 0);
        assertThat(run.out().strip()).as(row).isEqualTo(population);
        if (population.isEmpty()) {
            assertThat(run.err()).as(row).contains("state");
        }
    }

    private RunningCommand life(byte[] content, String options) throws Exception {
        Path file = Files.write(Files.createTempFile(folder, "saved", ".txt"), content);
        return new RunningCommand(false, folder, "life " + file + " " + options);
    }
}
