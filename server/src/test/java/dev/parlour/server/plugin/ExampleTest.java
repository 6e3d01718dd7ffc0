package dev.parlour.server.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.plugin.Plugins;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Connect Four: its rules, its guide, and how well the stock bots play it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExampleTest {
    private Rules rules;

    @BeforeAll
    void load(@TempDir Path classes, @TempDir Path folder) throws IOException {
        ExampleJar.compile(classes).writeTo(folder.resolve("example.jar"));
        rules = Plugins.catalog(folder).find("connect-four").orElseThrow();
    }

    @Test
    void theRulesTakeAtMostEightyLines() throws IOException {
        assertThat(Files.readAllLines(ExampleJar.RULES)).hasSizeLessThanOrEqualTo(80);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pom.xml",
                "src/main/java/com/example/connectfour/ConnectFour.java",
                "src/main/resources/" + ExampleJar.SERVICES,
                "src/test/java/com/example/connectfour/ConnectFourTest.java"
            })
    void theGuideHoldsEachFileWhole(String file) throws IOException {
        assertThat(Path.of("../docs/writing-a-game.md"))
                .content()
                .contains("`" + file + "`", "\n" + Files.readString(ExampleJar.PROJECT.resolve(file)) + "```");
    }

    @Test
    void theRealTimeGuideQuotesItsExample() throws IOException {
        String source = Files.readString(
                Path.of("../examples/light-cycles/src/main/java/com/example/lightcycles/LightCycles.java"));
        String guide = Files.readString(Path.of("../docs/writing-a-real-time-game.md"));
        assertThat(Pattern.compile("(?s)```java\\n(.*?)```").matcher(guide).results())
                .isNotEmpty()
                .allSatisfy(quote -> assertThat(source).containsIgnoringWhitespaces(quote.group(1)));
    }

    @ParameterizedTest
    @CsvSource({"1122443, 0", "12121232, 1", "12233434474, 0", "76655454414, 0"})
    void fourInAnyDirectionWin(String columns, int winner) {
        Match match = start(new Random(0));
        for (char column : columns.toCharArray()) {
            match = after(match, Payload.parse("{\"kind\":\"drop\",\"column\":" + column + "}"));
        }
        assertThat(match.status()).isEqualTo(Status.won(winner, "four_in_a_line"));
    }

    @Test
    void theHardBotBeatsRandomPlay() {
        assertThat(score(Level.HARD, Level.EASY, 20, 3_000)).isGreaterThanOrEqualTo(0.95);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"HARD, EASY, 0.95", "NORMAL, EASY, 0.9", "HARD, NORMAL, 0.7"})
    void eachLevelBeatsThoseBelow(Level stronger, Level weaker, double least) {
        double score = score(stronger, weaker, 200, 20_000);
        System.out.printf("%s against %s: %.2f%%%n", stronger, weaker, 100 * score);
        assertThat(score).isGreaterThanOrEqualTo(least);
    }

    private double score(Level level, Level opponent, int games, long nodes) {
        Random random = new Random(1);
        double points = 0;
        for (int game = 0; game < games; game++) {
            int own = game % 2;
            Bot<Payload, Payload> bot = rules.bot(level, rules.options(null), random);
            Bot<Payload, Payload> other = rules.bot(opponent, rules.options(null), random);
            Match match = start(random);
            while (!match.toMove().isEmpty()) {
                int seat = match.toMove().get(0);
                Payload view = match.view(new Viewer(seat, false));
                match = after(match, (seat == own ? bot : other).move(view, seat, Budget.nodes(nodes)));
            }
            Integer winner = ((Status.Over) match.status()).winner();
            points += winner == null ? 0.5 : winner == own ? 1 : 0;
        }
        return points / games;
    }

    private Match start(Random random) {
        List<Sitter> sitters = Collections.nCopies(2, new Sitter("Bot", true));
        return rules.start(rules.options(null), sitters, Seed.draw(random));
    }

    private static Match after(Match match, Payload move) {
        return ((Step.Accepted<Match>) match.play(match.toMove().get(0), move)).state();
    }
}
