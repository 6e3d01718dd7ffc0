package dev.parlour.cli.games.lifeduel;

import static dev.parlour.cli.canvas.Key.Named.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.games.lifeduel.Cell;
import dev.parlour.protocol.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayLifeDuelTest extends CommandTestBase {
    @TempDir
    Path folder;

    private static final String PLAY = "play life-duel --plain --bot easy";

    /** Finds the cells with a mark on the last board that was drawn. */
    private static List<Cell> cells(RunningCommand run, char mark) {
        List<String> rows = run.out()
                .substring(run.out().lastIndexOf("   Now"))
                .lines()
                .skip(2)
                .limit(16)
                .toList();
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 18; x++) {
                if (rows.get(y).charAt(3 + 2 * x) == mark) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    @ParameterizedTest
    @ValueSource(strings = {"birth %s %s %s", "BIRTH %s,%s, %s", "Birth at %s for %s and %s.", "b %s%s%s"})
    void aBirthIsReadAsPeopleTypeIt(String form) throws Exception {
        RunningCommand run = piped(PLAY).sees("or pass):");
        List<Cell> own = cells(run, run.out().contains("move as X") ? 'X' : 'O');
        Cell at = cells(run, '.').get(0);
        run.type(form.formatted(at.toString().toLowerCase(Locale.ROOT), own.get(0), own.get(1)));
        assertThat(run.type("resign").endInput().status()).as(run::err).isZero();
        assertThat(run.out()).contains("You gave up " + own.get(0) + " and " + own.get(1) + " for a birth at " + at);
    }

    @Test
    void mistakesAndTrialsCostNoTurn() throws Exception {
        RunningCommand run = piped(PLAY).sees("or pass):");
        Cell live = cells(run, 'O').get(0);
        run.type("kill\ntry\nkill z 99\ntry pass\nKill, " + live + "\nPASS\nresign");
        assertThat(run.endInput().status()).as(run::err).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "Type kill",
                        "Type kill",
                        "Z99 is off",
                        "That would leave",
                        "You killed " + live,
                        "You passed.");
        assertThat(run.out().lines().filter(line -> line.matches("[ \\d]\\d [.XO] .*")))
                .isNotEmpty()
                .allMatch(line -> line.length() < 80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard"})
    void theBotPlaysAtEveryLevel(String level) throws Exception {
        RunningCommand bot = piped("bot --game life-duel --json --vs normal --move-time 5 --level " + level);
        assertThat(bot.status()).as(bot::err).isZero();
        assertThat(bot.out()).containsPattern("extinct|population");
    }

    @Test
    void theFullScreenClientPassesAndHearsTheBotsAnswer() throws Exception {
        try (var anne =
                new VirtualTerminal(server, folder, "Anne", VirtualTerminal.againstBot("life-duel", Level.EASY))) {
            anne.await("P: pass").type("p").await("Enter: play it").press(ENTER);
            anne.await(Pattern.compile("(killed|gave up|(?<!You )passed).*19[78] turns left(?s).*P: pass"));
            assertThat(anne.screen()).containsPattern("killed|gave up|passed");
        }
    }
}
