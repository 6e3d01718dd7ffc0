package dev.parlour.games.life.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.pattern.RleWriter;
import dev.parlour.testing.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GollyTest {
    private static final int GENERATIONS = 40;

    @Test
    void randomWorldsHaveGollysPopulationInEveryGeneration(@TempDir Path folder) throws Exception {
        String golly = Prerequisites.program("bgolly").toString();
        var random = new Random(5);
        for (int world = 0; world < 24; world++) {
            // Golly only imitates B0, by inverting generations.
            Rule rule = world % 3 == 0 ? Rule.CONWAY : new Rule(random.nextInt(256) << 1, random.nextInt(512));
            var stepper = new BoundedStepper(rule, world % 2 == 0 ? Edge.DEAD : Edge.WRAP);
            Grid start = ReferenceLife.soup(random, 3 + random.nextInt(140), 3 + random.nextInt(70));
            String text =
                    RleWriter.write(start, rule, Edge.WRAP).replace(":T", stepper.edge() == Edge.WRAP ? ":T" : ":P");
            Path file = Files.writeString(folder.resolve("world.rle"), text);

            assertThat(Stream.iterate(start, stepper::next)
                            .limit(GENERATIONS + 1)
                            .map(Grid::population))
                    .as("world %d, %s", world, stepper)
                    .containsExactlyElementsOf(populations(golly, file));
        }
    }

    private static List<Integer> populations(String golly, Path file) throws Exception {
        Process process = new ProcessBuilder(golly, "-a", "QuickLife", "-m", "" + GENERATIONS, file.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines()
                .filter(line -> line.matches("\\d+: [\\d,]+"))
                .map(line -> Integer.valueOf(line.replaceAll(".*: |,", "")))
                .toList();
    }
}
