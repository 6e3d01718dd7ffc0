package dev.parlour.games.life;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.protocol.Payload;
import dev.parlour.testing.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads bounded files into a world and into bgolly, whose macrocell output keeps each cell's coordinates. */
class GollyPlacementTest extends LifeWorldTestBase {

    private static final int LEAF_SIDE = 8;

    @Test
    void randomFilesOnPlanesAndToriAgreeWithGollyCellForCell(@TempDir Path folder) throws Exception {
        String golly = Prerequisites.program("bgolly").toString();
        var random = new Random(12);
        int alive = 0;
        for (int i = 0; i < 500; i++) {
            String text = randomFile(random, i % 2 == 0 ? 'P' : 'T', i % 4 < 2);
            int generations = random.nextInt(12);
            play(0, Payload.ofKind(new LifeMove.Load(text)));
            Grid ours = PatternFile.read(play("{'kind':'step','generations':" + generations + "}")
                            .rle())
                    .cells();

            Path in = Files.writeString(folder.resolve("in.rle"), text);
            Path out = folder.resolve(i + ".mc");
            Process process = new ProcessBuilder(
                            golly,
                            "-a",
                            "HashLife",
                            "-i",
                            "1",
                            "-m",
                            "" + generations,
                            "-o",
                            out.toString(),
                            in.toString())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(said).isZero();

            assertThat(ours)
                    .as("after %d generations of%n%s", generations, text)
                    .isEqualTo(readMacrocell(out, ours.width(), ours.height()));
            alive += Math.min(1, ours.population());
        }
        assertThat(alive).as("worlds that had cells left to compare").isGreaterThan(300);
    }

    /** Most headers give the pattern's size; some give none, and some more than the world has. */
    private static String randomFile(Random random, char topology, boolean positioned) {
        int worldWidth = 1 + random.nextInt(24);
        int worldHeight = 1 + random.nextInt(24);
        int width = 1 + random.nextInt(worldWidth);
        int height = 1 + random.nextInt(worldHeight);
        StringBuilder text = new StringBuilder();
        if (positioned) {
            int x = random.nextInt(worldWidth - width + 1) - worldWidth / 2;
            int y = random.nextInt(worldHeight - height + 1) - worldHeight / 2;
            text.append("#CXRLE Pos=" + x + "," + y + "\n");
        }
        int statedWidth = List.of(0, worldWidth + 1, width, width, width, width).get(random.nextInt(6));
        String rule = List.of("B3/S23", "B3/S23", "B36/S23", "B2").get(random.nextInt(4));
        text.append("x = " + statedWidth + ", y = " + height + ", rule = " + rule);
        text.append(":" + topology + worldWidth + "," + worldHeight + "\n");
        for (int y = 0; y < height; y++) {
            random.ints(width, 0, 2).forEach(state -> text.append(state == 0 ? 'b' : 'o'));
            text.append(y < height - 1 ? "$\n" : "!\n");
        }
        return text.toString();
    }

    /** The last node is the root of a quadtree, and the cell 0,0 lies just right of its middle and just above it. */
    private static Grid readMacrocell(Path file, int width, int height) throws Exception {
        List<String> nodes = Files.readAllLines(file).stream()
                .filter(line -> line.matches("[.*$]+|[\\d ]+"))
                .toList();
        Grid.Editor world = Grid.empty(width, height).edit();
        if (!nodes.isEmpty()) {
            int half = side(nodes.get(nodes.size() - 1)) / 2;
            paint(nodes, nodes.size(), width / 2 - half, height / 2 - half + 1, world);
        }
        return world.done();
    }

    private static int side(String node) {
        return node.contains(" ") ? 1 << Integer.parseInt(node.split(" ", -1)[0]) : LEAF_SIDE;
    }

    private static void paint(List<String> nodes, int number, int left, int top, Grid.Editor world) {
        if (number == 0) {
            return;
        }
        String node = nodes.get(number - 1);
        if (side(node) == LEAF_SIDE) {
            String[] rows = node.split("\\$", -1);
            for (int y = 0; y < rows.length; y++) {
                for (int x = rows[y].indexOf('*'); x >= 0; x = rows[y].indexOf('*', x + 1)) {
                    world.set(left + x, top + y, true);
                }
            }
            return;
        }
        String[] fields = node.split(" ", -1);
        int half = side(node) / 2;
        for (int quarter = 0; quarter < 4; quarter++) {
            int child = Integer.parseInt(fields[1 + quarter]);
            paint(nodes, child, left + quarter % 2 * half, top + quarter / 2 * half, world);
        }
    }
}
