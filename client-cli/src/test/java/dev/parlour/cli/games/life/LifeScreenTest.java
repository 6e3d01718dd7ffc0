package dev.parlour.cli.games.life;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Edge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeScreenTest {
    private static final String GLIDER = "x = 3, y = 3\r\nbo$2bo$3o!\r\n";

    private static ScreenFixture world(int width, int height, Integer seat) {
        return new ScreenFixture("life", Map.of("width", "" + width, "height", "" + height), seat);
    }

    private static LifeView view(ScreenFixture life) {
        return life.roomView().view(LifeView.class);
    }

    @Test
    void aStartLeadsToTheFiveItemMenuBesideTheWorld() {
        assertThat(world(78, 30, 0).type("32").draw()).hasToString("""
                 Generation 0       Population 36                                   Paused 10/s
                ╭─ 78×30 ────────────────────── B3/S23 ─╮
                │                                       │
                │                                       │╭─ Menu ──────────────────────────────╮
                │                                       ││                                     │
                │                                       ││   1  Start a new game               │
                │                                       ││ › 2  View the world                 │
                │                       ▄ █             ││   3  View it after X generations    │
                │            ▄▀▀ ▄    ██            ██  ││   4  Reset to generation 0          │
                ← ██        █   ▄ █▄  ▀▀▄ ▄             →│   5  Exit                           │
                │           ▀▄   ▄▀       ▀             ││                                     │
                │             ▀▀                        ││ Step on with Enter, or run it with  │
                │                                       ││ Space. M brings this menu back.     │
                │                                       ││                                     │
                │                                       │╰─────────────────────────────────────╯
                │                                       │
                │                                       │
                ╰─────────────────────────────── 39,14 ─╯
                                                                                  Room TESTROOM
                """);
    }

    @Test
    void cellsAreDrawnCloseUpWithACursorAndAPen() {
        ScreenFixture life = world(12, 5, 0)
                .type("1p")
                .press(Key.Arrow.RIGHT, Key.Arrow.RIGHT)
                .type("p")
                .press(Key.Arrow.UP)
                .type(" ")
                .press(Key.Arrow.UP)
                .type("  ");
        assertThat(life.draw(new Canvas(80, 9, true))).hasToString("""
                 Generation 0       Population 4                                    Paused 10/s
                                           ╭─ 12×5 ──────── B3/S23 ─╮
                                           │· · · · · · · · []· · · │
                                           │· · · · · · · · ██· · · │
                                           │· · · · · · ██████· · · │
                                           │· · · · · · · · · · · · │
                                           │· · · · · · · · · · · · │
                                           ╰────────────────── 8,0 ─╯
                 Arrows move  Space flip  P pen down  C clear all  U undo         Room TESTROOM
                """);
    }

    @Test
    void aWatcherWithoutUnicodeSeesTheWorldInAscii() {
        ScreenFixture life =
                world(50, 8, null).play(0, new LifeMove.Load(GLIDER)).play(0, new LifeMove.Run(5));
        assertThat(life.type("m \n").draw(new Canvas(80, 8, false))).hasToString("""
                 Generation 0       Population 5                                  > Running 5/s
                              +- 50x8 ---------------------------------- B3/S23 -+
                              |                                                  |
                              |                        "_                        |
                              |                       \"""                        |
                              |                                                  |
                              +--------------------------------------------------+
                 Arrows pan  I/O zoom  F find                                     Room TESTROOM
                """);
    }

    @Test
    void theMenuStepsLeapsResetsAndLeaves() {
        ScreenFixture life = world(30, 15, 0).type("312\n\n");
        assertThat(view(life).generation()).isEqualTo(2);
        assertThat(view(life.type("m3ten\n1,000\n")).generation()).isEqualTo(1002);
        assertThat(view(life.type("m4")).generation()).isZero();
        assertThat(life.type("m15").said)
                .containsExactly("That is not a whole number, such as 10.", "(starts another)", "(leaves)");
    }

    @Test
    void cancellingClosesAPanelAndThenEndsTheDrawing() {
        ScreenFixture life = world(30, 15, 0).type("1c");
        life.screen().cancel(life.roomView());
        assertThat(life.text()).contains("[]").doesNotContain("Clear the whole world?");
        life.screen().cancel(life.roomView());
        assertThat(life.screen().canCancel(life.roomView())).isFalse();
    }

    @Test
    void theSpeedOutlastsAPause() {
        ScreenFixture life = world(30, 15, 0).type("2\n2 +++");
        assertThat(view(life).perSecond()).isEqualTo(30);
        assertThat(view(life.type(" -")).running()).isFalse();
        assertThat(view(life.type(" ")).perSecond()).isEqualTo(20);
    }

    @Test
    void aPatternComesFromAPasteOrAFileAndAMistakeKeepsTheQuestion(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("my glider.rle"), GLIDER, UTF_16);
        ScreenFixture typed = world(30, 15, 0).type("4missing\n'" + file + "'\n");
        ScreenFixture pasted = world(30, 15, 0).type("4").press(new Key.Pasted(GLIDER.replace("\n", "")));
        assertThat(typed.said).containsExactly("There is no file missing.");
        assertThat(view(typed).population()).isEqualTo(5);
        assertThat(view(pasted)).isEqualTo(view(typed));
    }

    @Test
    void aWorldGrowsForAPatternOnlyWhenAsked() {
        ScreenFixture life = world(30, 15, 0).type("32");
        assertThat(life.text()).contains("does not fit", "It needs 36x9.", "Yours, grown to 68x41");
        assertThat(view(life).width()).isEqualTo(30);
        assertThat(view(life.type("1")))
                .extracting(LifeView::width, LifeView::height, LifeView::population)
                .containsExactly(68, 41, 36);
    }

    @Test
    void anothersClearingIsToldAndUndone() {
        ScreenFixture life = world(30, 15, 0).type("31").play(1, new LifeMove.Clear());

        assertThat(life.said).containsExactly("Jack cleared the world. U undoes it.");
        assertThat(view(life.type("u")).population()).isEqualTo(5);
    }

    @Test
    void theSizeRuleAndEdgesAreChangedFromAMenu() {
        ScreenFixture life = world(30, 15, 0).type("312w10\n60x45\nw2B36/S23\nw3");

        assertThat(view(life).options()).isEqualTo(new Life.Options(60, 45, Edge.WRAP, "B36/S23"));
        assertThat(view(life).population()).isEqualTo(5);
        assertThat(life.said.get(0)).contains("not 0x0");
        assertThat(life.text()).contains("W world  U undo");
    }

    @Test
    void aClassicBringsConwaysRuleBackAndSaysSo() {
        ScreenFixture life = world(78, 30, 0).type("4").press(new Key.Pasted("x = 1, y = 1, rule = B36/S23\no!"));

        assertThat(view(life.type("2n32")).rule()).isEqualTo("B3/S23");
        assertThat(life.said)
                .containsExactly("The rule is now B36/S23. U undoes it.", "The rule is now B3/S23. U undoes it.");
    }

    @Test
    void aFileKeepsItsPlaceInItsOwnWorld() {
        String file = "#CXRLE Pos=-5,-5\nx = 3, y = 1, rule = B3/S23:P10,10\n3o!";
        ScreenFixture life =
                world(30, 15, 0).type("4").press(new Key.Pasted(file)).type("2");

        assertThat(view(life).rle()).isEqualTo("x = 10, y = 10, rule = B3/S23\n3o!\n");
    }

    @Test
    void aLargeWorldIsPannedAndZoomedUntilAllOfItShows() {
        ScreenFixture life = world(1024, 1024, 1).play(0, new LifeMove.Load(GLIDER));
        assertThat(life.text()).contains("▀▀▀", "←", "→", "↑", "↓").doesNotContain("What lives in it?");
        assertThat(life.press(Key.Arrow.UP, Key.Arrow.UP, Key.Arrow.UP, Key.Arrow.UP)
                        .text())
                .doesNotContain("▀▀▀");
        assertThat(life.type("f").text()).contains("▀▀▀");
        assertThat(life.type("ooooooooo").text()).contains("·").doesNotContain("←", "→", "↑", "↓");
    }

    @ParameterizedTest
    @CsvSource({"1,1", "31,17", "131,67"})
    void noKeysBreakIt(int width, int height) {
        List<Key> keys = new ArrayList<>(List.of(Key.Arrow.values()));
        keys.addAll(List.of(
                Key.Named.ENTER,
                Key.Named.ENTER,
                Key.Named.BACKSPACE,
                new Key.Pasted("a\npage\u001B[2J"),
                new Key.Pasted(GLIDER)));
        "1234 +-mdnpciofuw世".codePoints().forEach(glyph -> keys.add(new Key.Typed(glyph)));
        Random random = new Random(width);
        ScreenFixture life = world(width, height, 0);
        for (int count = 0; count < 500; count++) {
            life.press(keys.get(random.nextInt(keys.size())));
            assertThat(life.draw().lines(false).get(18).toString()).endsWith("Room TESTROOM ");
        }
    }
}
