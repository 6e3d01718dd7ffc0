package dev.parlour.cli.games.life;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayLifeTest extends CommandTestBase {
    private static final String BLINKER = "5x5\n1\n1,2 2,2\n(3, 2)\n\n";

    @TempDir
    Path folder;

    private String played(String lines) throws Exception {
        RunningCommand run = piped("play life --plain").type(lines).endInput();
        assertThat(run.status()).as(run::err).isZero();
        assertThat(run.err()).contains("The world stays.");
        return run.out();
    }

    private Path file(String name, String text) throws Exception {
        return Files.writeString(folder.resolve(name), text, UTF_16);
    }

    @Test
    void theMenuViewsStepsSkipsResetsAndStartsAgain() throws Exception {
        assertThat(played(BLINKER + "2\n\n\nmenu\n3\n1,000,000,001\n4\n1\n3 by 2\n2\n100%\n5"))
                .containsSubsequence(
                        "2 .OOO.",
                        "Generation 0, population 3",
                        "1 ..O..",
                        "Generation 1,",
                        "Generation 2,",
                        "1 ..O..",
                        "Generation 1,000,000,003,",
                        "2 .OOO.",
                        "Generation 0,",
                        "How big",
                        "Generation 0, population 6 (3x2")
                .doesNotContain("population 0");
    }

    @Test
    void eachBadAnswerGetsItsCauseAndIsAskedForAgain() throws Exception {
        String sizes = "0\n5000x5000\nbig\n5 5\n";
        String cells = "1\n5,0\n1\n1,2 2,2 3,2\n\n";
        assertThat(played(sizes + cells + "9\n3\n-1\n" + "9".repeat(30) + "\n" + "9".repeat(18) + "\n7\n5"))
                .containsSubsequence(
                        "not 0x0",
                        "not 5000x5000",
                        "such as 40x20",
                        "5,0 is outside the world",
                        "two numbers",
                        "not on the menu",
                        "cannot be negative",
                        "too large",
                        "as far as generation",
                        "Generation 7, population 3");
    }

    @Test
    void badFilesAreRefusedAndAnRleMayBringItsOwnSize() throws Exception {
        String out = played(String.join(
                "\n",
                "2x2\n3",
                folder.resolve("missing").toString(),
                file("letter", "Dear Sir").toString(),
                file("brain", "x = 1, y = 1, rule = B2/S/C3\no!").toString(),
                file("long", "x = 1, y = 1\n2000000000o!").toString(),
                "'" + file("a glider", "x = 3, y = 3, rule = B3/S23:T8,6\r\nbo$2bo$3o!") + "'",
                "1\n5"));
        assertThat(out)
                .containsSubsequence(
                        "Cannot read",
                        "is not a Life pattern",
                        "state",
                        "Line 2",
                        "does not fit: it needs 3x3",
                        "population 5 (8x6, B3/S23, wrapping round)");
    }

    @Test
    void theWorldIsChangedAndEachChangeUndone() throws Exception {
        assertThat(played(BLINKER + "size 9x7\nrule 23/36\nedge wrap\nclear\nundo\nundo\nundo\nundo\nundo\nundo\n5"))
                .containsSubsequence(
                        "The size is now 9x7.",
                        "The rule is now B36/S23.",
                        "The edges now wrap.",
                        "population 0 (9x7",
                        "population 3 (9x7, B36/S23, wrapping round)",
                        "population 3 (5x5, B3/S23)",
                        "There is nothing to undo.");
    }

    @Test
    void aFileSaysThatItChangesTheRuleAndTheWorldMayGrowForIt() throws Exception {
        Path file = file("row", "x = 6, y = 1, rule = B36/S23\n6o!");

        assertThat(played("5x5\n3\n" + file + "\n2\n5"))
                .containsSubsequence("Yours, grown to 38x33", "The rule is now B36/S23.", "population 6 (38x33");
    }

    @Test
    void aBigWorldIsShownThroughAStatedWindow() throws Exception {
        assertThat(played("1024\n1\n1000,1000\n\nlook 0,0\n5"))
                .containsSubsequence("O", "Showing x 952 to 1023 and y 988 to 1011", "x 0 to 71 and y 0 to 23");
    }

    @Test
    void friendsShareARunningWorldThatIsDrawnOnlyNowAndThen() throws Exception {
        RunningCommand anne = atATerminal("play life --name Anne").type(BLINKER).sees("Generation 0");
        String code = anne.out().replaceFirst("(?s).*?--join (\\w+).*", "$1");
        RunningCommand watcher = atATerminal("play --watch " + code).sees("Generation 0");
        RunningCommand bob =
                atATerminal("play --name Bob --join " + code).sees("In this world: Anne [guest], Bob [guest].");
        bob.type("run 30");
        anne.sees("Bob set the world running.");
        Pattern later = Pattern.compile("Generation \\d\\d+,");
        await().until(() -> later.matcher(bob.type("").out()).find());
        bob.type("pause");
        watcher.sees("Bob paused the world.").type("quit");
        bob.type("5");
        anne.sees("Bob has left.").type("5");
        assertThat(anne.status()).isZero();
        assertThat(anne.out().lines().filter(line -> line.contains("running at")))
                .hasSizeBetween(1, 3);
    }

    @Test
    void twoTerminalsShareAWorld() throws Exception {
        try (var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.game("life"))) {
            anne.await("Start a new world")
                    .type("1")
                    .await("Fill the window, 78×30")
                    .type("11");
            anne.await("What lives in it?").type("32").await("Population 36");
            String code = anne.await(Pattern.compile("Room (\\w+)")).group(1);
            try (var jack = new VirtualTerminal(server, folder, "Jack", VirtualTerminal.joining(code))) {
                jack.await("Population 36").await("Room " + code).type("m330\n");
                anne.await("Generation 30")
                        .await("Population 41")
                        .await("Jack stepped on.")
                        .type("2 ");
                jack.await("Running").type("m4");
                anne.await("Generation 0").type("m5").await("Start a new world");
            }
        }
    }
}
