package dev.parlour.cli.games.shootout;

import static dev.parlour.cli.screen.ScreenFixture.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.shootout.ShootoutMove;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShootoutScreenTest {
    private static final long LONG_ENOUGH = 60_000;
    private static final ShootoutMove.Team BLUES = new ShootoutMove.Team("Blues", List.of(1, 1, 1, 1, 1));

    private final ScreenFixture anne = new ScreenFixture("shootout", Map.of(), 0);

    private ShootoutView view() {
        return anne.roomView().view(ShootoutView.class);
    }

    private void kickOff() {
        anne.type("Reds\n11111").play(1, BLUES).type("1").advanceClock(LONG_ENOUGH);
    }

    /** Anne takes her first choice, and Jack the same, which stops the attack, or the other. */
    private void playPhase(boolean goal) {
        boolean onTheBreak = view().round() == 3 || view().round() == 4;
        List<String> his = view().round() == ShootoutView.EXTRA_ROUND
                ? List.of("left", "right")
                : view().attacker() == 0
                        ? List.of("slide_tackle", "block_tackle")
                        : onTheBreak ? List.of("dribble_then_shoot", "shoot_from_range") : List.of("pass", "shoot");
        anne.advanceClock(LONG_ENOUGH).type("1").play(1, new ShootoutMove.Choose(his.get(goal ? 1 : 0)));
    }

    private String runUntil(String text) {
        for (int tick = 0; tick < 200 && !anne.text().contains(text); tick++) {
            anne.advanceClock(100);
        }
        assertThat(anne.text()).contains(text);
        return anne.text();
    }

    @Test
    void legendsArePickedByArrowsOrNumbers() {
        anne.type("Reds\n").press(Key.Arrow.RIGHT, Key.Named.ENTER).type("1").press(Key.Arrow.RIGHT);
        assertThat(anne.text()).isEqualTo("""


                                             Pick your goalkeeper.

                    ╭─ Team ───────────────────────────────────────────────────────────────╮
                    │ Reds                                                                 │
                    ╰──────────────────────────────────────────────────────────────────────╯

                    ╭─ Legends ────────────────────────────────────────────────────────────╮
                    │                                                                      │
                    │ Striker      Pelé (no. 10)             ● Diego Maradona (no. 10)     │
                    │ Defender   ● Bobby Moore (no. 6)         Franz Beckenbauer (no. 5)   │
                    │ Goalkeeper   Lev Yashin (no. 1)        › Dino Zoff (no. 1)           │
                    │ Midfielder   Didier Deschamps (no. 7)    Paul Breitner (no. 8)       │
                    │ Full-back    Cafu (no. 2)                Marco Tardelli (no. 14)     │
                    │                                                                      │
                    ╰──────────────────────────────────────────────────────────────────────╯
                """);
    }

    @Test
    void aBlankOrRefusedNameCostsNoPick() {
        anne.type(" \n").type("\u202E\n22222");
        assertThat(anne.said).hasSize(2).first().asString().contains("blank");
        anne.press(Key.Arrow.UP, Key.Arrow.UP, Key.Arrow.UP, Key.Arrow.UP, Key.Arrow.UP, Key.Named.BACKSPACE)
                .type("Reds\n\n\n\n\n\n");
        assertThat(anne.text()).contains("Reds", "Diego Maradona", "Marco Tardelli", "Picking a team");
    }

    @Test
    void aNameThatTheOtherSideTakesMeanwhileIsAskedForAgain() {
        anne.type("blues\n2222").play(1, BLUES).type("2");
        assertThat(anne.said).containsExactly("The other side is already called Blues. Pick another name.");
        anne.type(" II\n\n\n\n\n\n");
        assertThat(view().teams().get(0).name()).isEqualTo("blues II");
        assertThat(view().teams().get(0).picks()).containsOnly(1);
    }

    @Test
    void aTeamFromAResumedMatchFillsInTheNextSheet() {
        RoomView opening = anne.roomView();
        anne.type("Reds\n21111");
        ShootoutUi restarted = new ShootoutUi();
        textOf(restarted.screen(anne), anne.resumed());
        GameScreen rematch = restarted.screen(anne);
        rematch.update(opening);
        rematch.press(Key.Named.ENTER, opening);
        assertThat(textOf(rematch, opening)).contains("Reds", "› Diego Maradona");
    }

    @Test
    void aQuestionStandsUnderThePitchAndTheCommentary() {
        kickOff();
        assertThat(anne.text()).isEqualTo("""
                                             Reds    0 - 0    Blues
                                                  Phase 1 of 5
                                     ╭─────────────────┬─────────────────╮
                   Attacking →       │                 │  2              │    Defending
                                     ├────┐            │        10  ┌────┤
                10 Pelé              ║    │       10 ╭─┴─╮      14  │    ║ 10 Diego Maradona
                 6 Bobby Moore       ║ 1  │          │   │ 7 ●      │  1 ║  5 Franz Beckenbauer
                 1 Lev Yashin        ║    │          ╰─┬─╯       5  │    ║  1 Dino Zoff
                 7 Didier Deschamps  ├────┘     6      │            └────┤  8 Paul Breitner
                 2 Cafu              │                 │  8              │ 14 Marco Tardelli
                                     ╰─────────────────┴─────────────────╯
                   Anne calls heads, and heads it is. Reds will attack first.
                 › Reds kick off, and straight away Cafu finds Didier Deschamps outside the
                   area.


                                You are on the edge of their box. Pass or shoot?
                                                  › 1  Pass
                                                    2  Shoot
                """);
    }

    @Test
    void theTossHasAProgressBarAndKeepsItsSecret() {
        anne.type("Reds\n11111").play(1, BLUES).type("1").advanceClock(900);
        assertThat(anne.text())
                .contains("The coin is in the air", "█".repeat(20) + "░".repeat(20))
                .doesNotContain("Attacking", "Phase 1");
    }

    @Test
    void theScoreWaitsForTheCommentary() {
        kickOff();
        playPhase(true);
        assertThat(anne.advanceClock(500).text()).contains("0 - 0", "Phase 1").doesNotContain("GOAL");
        assertThat(runUntil("Goal for")).contains("██  ████  ██    ██").doesNotContain("0 - 0");
        runUntil("Phase 2 of 5 is coming up");
    }

    @Test
    void aKeyThatSkipsOrComesAMomentLateChoosesNothing() {
        kickOff();
        playPhase(false);
        anne.type("1");
        assertThat(anne.screen().isAnimating()).isFalse();
        assertThat(view().pending()).isNull();
        playPhase(false);
        runUntil("› 1");
        anne.type("1");
        assertThat(view().pending()).isNull();
        anne.type("1");
        assertThat(view().pending()).isNotNull();
    }

    @Test
    void aRunningClockSpeedsUpTheCommentary() {
        anne.type("Reds\n11111").play(1, BLUES);
        GameScreen timed = new ShootoutUi().screen(anne);
        timed.update(anne.roomView());
        Update toss = anne.type("1").roomView().update();
        timed.update(new RoomView(
                anne.roomView().room(),
                new Update(
                        toss.room(),
                        toss.seq(),
                        0,
                        toss.toMove(),
                        List.of(9000L, 9000L),
                        toss.view(),
                        toss.events(),
                        null,
                        null)));
        anne.advanceClock(2500);
        assertThat(timed.isAnimating()).isFalse();
        assertThat(anne.screen().isAnimating()).isTrue();
    }

    @Test
    void extraTimeHasABannerAndTheMatchASummary() {
        kickOff();
        List.of(true, true, false, false, false).forEach(this::playPhase);
        assertThat(runUntil("Next goal wins")).contains("█████ ██  ██ ██████");
        playPhase(false);
        assertThat(anne.screen().isAnimating()).isTrue();
        assertThat(anne.advanceClock(LONG_ENOUGH).text()).isEqualTo("""

                                             Reds    2 - 1    Blues
                                                  Final score

                 ╭─ Match summary ────────────────────────────────────────────────────────────╮
                 │    Attack        Choice              Defence       Outcome           Score │
                 │ 1  Reds          Pass                Block tackle  GOAL Pelé           1-0 │
                 │ 2  Blues         Shoot               Slide tackle  GOAL Breitner       1-1 │
                 │ 3  Reds          Dribble then shoot  Slide tackle  Tackled             1-1 │
                 │ 4  Blues         Dribble then shoot  Slide tackle  Tackled             1-1 │
                 │ 5  Reds          Pass                Slide tackle  Tackled             1-1 │
                 │ ET Blues         Left                Left          Saved, countered    2-1 │
                 ╰────────────────────────────────────────────────────────────────────────────╯

                    Diego Maradona goes left, and Lev Yashin saves! A long throw, and Pelé
                    scores. GOAL!
                  › It took extra time, but Reds win it 2-1, and Anne is carried off shoulder
                    high.
                """);
    }

    @Test
    void aReturnOrAStepBackShowsThatMomentAtOnce() {
        kickOff();
        RoomView start = anne.roomView();
        playPhase(true);
        playPhase(true);
        anne.advanceClock(LONG_ENOUGH).type("2");
        GameScreen returned = new ShootoutUi().screen(anne);
        assertThat(textOf(returned, anne.roomView())).contains("1 - 1", "Phase 3 of 5", "Attacking", "Your choice:");
        assertThat(textOf(returned, start)).contains("0 - 0", "Phase 1 of 5").doesNotContain("GOAL");
    }

    @Test
    void aWatcherIsAskedNothingAndAsciiIsEnough() {
        ScreenFixture watcher = new ScreenFixture("shootout", Map.of(), null)
                .play(0, new ShootoutMove.Team("Reds", List.of(0, 0, 0, 0, 0)))
                .play(1, BLUES)
                .play(0, new ShootoutMove.Choose("heads"))
                .type("111\n");
        assertThat(watcher.draw(new Canvas(80, 19, false)).toString())
                .contains("Both sides are choosing.", "Pele")
                .doesNotContain("?");
    }

    @Test
    void randomKeysPlayAWholeMatch() {
        Random random = new Random(6);
        List<Key> keys = List.of(
                Key.Named.ENTER,
                Key.Named.BACKSPACE,
                Key.Named.HOME,
                Key.Arrow.UP,
                Key.Arrow.DOWN,
                Key.Arrow.LEFT,
                new Key.Typed('2'),
                new Key.Typed('9'),
                new Key.Typed('界'),
                new Key.Pasted("a\u001B[2J\n".repeat(99)));
        anne.play(1, BLUES);
        for (int count = 0; count < 2000 && anne.roomView().update().result() == null; count++) {
            anne.press(keys.get(random.nextInt(keys.size()))).advanceClock(random.nextInt(900));
            assertThat(anne.text()).doesNotContain("\u001B");
            if (view().pending() != null) {
                playPhase(random.nextBoolean());
            }
        }
        runUntil("Match summary");
    }
}
