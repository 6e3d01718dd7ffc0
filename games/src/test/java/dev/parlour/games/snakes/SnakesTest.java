package dev.parlour.games.snakes;

import static dev.parlour.games.snakes.Direction.DOWN;
import static dev.parlour.games.snakes.Direction.LEFT;
import static dev.parlour.games.snakes.Direction.RIGHT;
import static dev.parlour.games.snakes.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlour.game.Score;
import dev.parlour.game.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakesTest {
    private static final Snakes.Options USUAL = DrawnGame.RULES.defaults();
    private static final Snakes.Options WRAP = new Snakes.Options(8, 10, Field.Edge.WRAP, Snakes.Mode.LAST_ALIVE, 120);
    private static final Snakes.Options ONE_SECOND =
            new Snakes.Options(8, 5, Field.Edge.WALL, Snakes.Mode.LAST_ALIVE, 1);
    private static final Snakes.Options TIMED = new Snakes.Options(8, 5, Field.Edge.WALL, Snakes.Mode.TIMED, 3);

    private static SnakesEvent.Crashed crashed(int seat, int x, int y) {
        return new SnakesEvent.Crashed(seat, Field.cell(x, y));
    }

    @Test
    void allMoveAtOnceAndFoodMakesASnakeLonger() {
        DrawnGame game = new DrawnGame(USUAL, """
                >>0*..
                ...1<<
                """).tick(2);
        assertThat(game.picture()).isEqualTo("""
                .>>>0.
                .1<<..
                """);
        assertThat(game.events()).containsExactly(new SnakesEvent.Ate(0, 3));
        assertThat(game.view().snakes()).extracting(SnakesView.Snake::eaten).containsExactly(1, 0);
    }

    @Test
    void twoQuickTurnsBothCountATickApartAndAThirdDoesNot() {
        DrawnGame game = new DrawnGame(USUAL, """
                .>>>0
                .....
                .....
                """);
        assertThat(game.steer(0, DOWN, LEFT, DOWN).tick(1).picture()).isEqualTo("""
                ..>>v
                ....0
                .....
                """);
        assertThat(game.tick(2).picture()).isEqualTo("""
                ....v
                ..0<<
                .....
                """);
    }

    @Test
    void steeringStraightOnOrStraightBackIsIgnoredAndDelaysNoTurn() {
        DrawnGame game = new DrawnGame(USUAL, """
                >>0
                ...
                ...
                """);
        assertThat(game.steer(0, LEFT, RIGHT, DOWN, UP).tick(2).picture()).isEqualTo("""
                ..v
                ..v
                ..0
                """);
    }

    @Test
    void aWallIsACrashWhereTheHeadWas() {
        DrawnGame game = new DrawnGame(USUAL, """
                0<<.
                >>1.
                """).tick(1);
        assertThat(game.events()).containsExactly(crashed(0, 0, 0));
        assertThat(game.view().snakes().get(0)).isEqualTo(new SnakesView.Snake(0, 0, 1, null, true));
        assertThat(game.status()).isEqualTo(new Status.Over(1, "last_alive", List.of(2, 1)));
    }

    @Test
    void aSnakeWrapsAroundEveryEdge() {
        DrawnGame game = new DrawnGame(WRAP, "0<<<").steer(0, UP, LEFT).tick(2);
        assertThat(game.view().heading(0)).isEqualTo(LEFT);
        assertThat(game.view().body(0)).containsExactly(Field.cell(63, 39), Field.cell(0, 39), 0, 1);
        game.tick(1).steer(0, DOWN, RIGHT).tick(3);
        assertThat(game.view().body(0)).containsExactly(0, 63, 62, Field.cell(62, 39));
    }

    @Test
    void twoHeadsOnOneCellBothCrashAndNeitherEats() {
        DrawnGame game = new DrawnGame(USUAL, ">>>0*1<").tick(1);
        assertThat(game.picture()).isEqualTo("....*..\n");
        assertThat(game.events()).containsExactly(crashed(0, 4, 0), crashed(1, 4, 0));
        assertThat(game.status()).isEqualTo(new Status.Over(null, "last_alive", List.of(1, 1)));
    }

    @Test
    void twoHeadsCannotPassThroughEachOther() {
        assertThat(new DrawnGame(USUAL, ">01<").tick(1).events()).containsExactly(crashed(0, 2, 0), crashed(1, 1, 0));
    }

    @Test
    void aSnakeMayFollowItsOwnTailButNotBiteIt() {
        DrawnGame follows = new DrawnGame(USUAL, """
                >v
                0<
                """);
        assertThat(follows.steer(0, UP).tick(1).picture()).isEqualTo("""
                0v
                ^<
                """);
        DrawnGame bites = new DrawnGame(USUAL, """
                >>v
                .0<
                """);
        assertThat(bites.steer(0, UP).tick(1).events()).containsExactly(crashed(0, 1, 0));
    }

    @Test
    void theCellOfATailIsFreeUnlessItsSnakeEats() {
        String picture = """
                .>>1*
                >0...
                """;
        assertThat(new DrawnGame(USUAL, picture.replace('*', '.'))
                        .steer(0, UP)
                        .tick(1)
                        .picture())
                .isEqualTo("""
                .0>>1
                .^...
                """);
        assertThat(new DrawnGame(USUAL, picture).steer(0, UP).tick(1).events()).contains(crashed(0, 1, 0));
    }

    @Test
    void aSnakeIsStillInTheWayDuringTheTickOfItsCrash() {
        DrawnGame game = new DrawnGame(USUAL, """
                0<<.
                .1<<
                """);
        assertThat(game.steer(1, UP).tick(1).events()).containsExactly(crashed(0, 0, 0), crashed(1, 1, 0));
    }

    @Test
    void whenTimeIsUpTheLongestSurvivorIsFirstAndTheRestFollowByTheirCrashes() {
        DrawnGame game = new DrawnGame(ONE_SECOND, """
                0<......
                .1<.....
                .2<.....
                >3......
                >4*.....
                >5......
                """);
        assertThat(game.tick(4).status()).isEqualTo(Status.toMove(3, 4, 5));
        assertThat(game.tick(1).status()).isEqualTo(new Status.Over(4, "time_up", List.of(4, 3, 3, 2, 1, 2)));
        assertThat(DrawnGame.RULES.score(game.state(), 4)).isEqualTo(new Score("custom", 1, "bites", false));
    }

    @Test
    void aWinAtTheUsualSpeedAndLengthScoresByModeAndEdge() {
        DrawnGame game = new DrawnGame(WRAP, ">0**\n>1..").tick(2).forfeit(1);
        assertThat(DrawnGame.RULES.score(game.state(), 0)).isEqualTo(new Score("last_alive_wrap", 2, "bites", false));
    }

    @Test
    void inATimedGameASnakeComesBackAfterASecondAndKeepsWhatItAte() {
        DrawnGame game = new DrawnGame(TIMED, """
                *0<....
                >>>>>1.
                """).tick(2);
        assertThat(game.view().snakes().get(0)).isEqualTo(new SnakesView.Snake(0, 1, 2, 7, null));
        assertThat(game.steer(0, DOWN).tick(4).view().onField(0)).isFalse();
        assertThat(game.status()).isEqualTo(Status.toMove(0, 1));
        assertThat(game.tick(1).view().snakes().get(0)).isEqualTo(new SnakesView.Snake(4, 1, null, null, null));
        assertThat(game.view().body(0)).isEqualTo(Lane.of(0, 2).body());
        assertThat(game.tick(1).view().heading(0)).isEqualTo(RIGHT);
        assertThat(game.tick(7).status()).isEqualTo(new Status.Over(0, "time_up", List.of(1, 2)));
    }

    @Test
    void snakesComeBackToAnEmptyField() {
        DrawnGame game = new DrawnGame(TIMED, ">01<").tick(5);
        assertThat(game.view().heads()).isEmpty();
        assertThat(game.tick(1).view().body(0)).isEqualTo(Lane.of(0, 2).body());
        assertThat(game.view().body(1)).isEqualTo(Lane.of(1, 2).body());
    }

    @Test
    void aSnakeComesBackElsewhereIfAnotherIsNearItsLane() {
        DrawnGame game = new DrawnGame(TIMED, "0<" + "\n".repeat(8) + ">>>>1").tick(6);
        assertThat(game.view().body(0)).isEqualTo(Lane.of(1, 2).body());
    }

    @Test
    void aSnakeWhosePlayerForfeitsNeverComesBackAndIsLast() {
        DrawnGame game = new DrawnGame(TIMED, """
                >0*
                1<.
                >2.
                >3.
                """).tick(1).forfeit(0).forfeit(1);
        assertThat(game.events()).containsExactly(new SnakesEvent.Ate(0, 2), crashed(1, 0, 1), crashed(0, 2, 0));
        assertThat(game.tick(13).status()).isEqualTo(Status.toMove(2, 3));
        assertThat(game.tick(1).status()).isEqualTo(new Status.Over(null, "time_up", List.of(2, 2, 1, 1)));
    }

    @Test
    void nothingMovesDuringTheCountdownAndItsLastChoiceCounts() {
        DrawnGame game = new DrawnGame(USUAL, 2, DrawnGame.DICE);
        SnakesView first = game.view();
        assertThat(game.steer(0, UP)
                        .tick(1)
                        .steer(0, DOWN, LEFT)
                        .steer(1, UP, LEFT)
                        .tick(29)
                        .view())
                .isEqualTo(first);
        SnakesView moved = game.tick(1).view();
        assertThat(moved.step()).isEqualTo(1);
        assertThat(List.of(moved.heading(0), moved.heading(1))).containsExactly(DOWN, LEFT);
    }

    @Test
    void aSnakeThatForfeitsDuringTheCountdownIsLast() {
        DrawnGame game = new DrawnGame(USUAL, 3, DrawnGame.DICE).tick(5).forfeit(1);
        assertThat(game.view().snakes().get(1)).isEqualTo(new SnakesView.Snake(0, 0, 0, null, true));
        assertThat(game.tick(26).forfeit(0).status()).isEqualTo(new Status.Over(2, "last_alive", List.of(2, 3, 1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void everySnakeStartsWithTheSameClearRunAhead(int seats) {
        DrawnGame game = new DrawnGame(USUAL, seats, new Random(seats)::nextInt);
        assertThat(game.view().food()).hasSize(seats + 2).doesNotHaveDuplicates();
        assertThat(game.tick(USUAL.startsAt() + 54).view().snakes())
                .extracting(SnakesView.Snake::crashedAt)
                .containsOnly(54);
    }

    @Test
    void theDiceGiveOutTheLanes() {
        assertThat(IntStream.range(0, 5)
                        .map(roll -> new DrawnGame(USUAL, 5, () -> roll).view().head(0)))
                .doesNotHaveDuplicates();
    }

    @Test
    void foodNeverAppearsOnASnakeOrOnOtherFood() {
        DrawnGame game = new DrawnGame(USUAL, """
                .....
                >>0..
                """);
        assertThat(game.tick(() -> 0).view().food()).isEmpty();
        assertThat(game.tick(() -> 0).view().food()).containsExactly(Field.cell(1, 1));
    }

    @Test
    void aTickAddsOneRowOfHeadsAndRemovesOneAtAnyLength() {
        DrawnGame game = new DrawnGame(USUAL, """
                >>>>>>>>0
                >1.......
                """).tick(3);
        Map<Integer, List<Integer>> expected = new LinkedHashMap<>(game.view().heads());
        expected.remove(-5);
        expected.put(4, List.of(Field.cell(12, 0), Field.cell(5, 1)));
        assertThat(game.tick(1).view().heads()).hasSize(9).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "1,10,60,players",
        "9,10,60,players",
        "2,4,60,speed",
        "2,61,60,speed",
        "2,10,0,seconds",
        "2,10,3601,seconds"
    })
    void aBadOptionIsNamed(int players, int speed, int seconds, String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Snakes.Options(players, speed, Field.Edge.WALL, Snakes.Mode.TIMED, seconds))
                .withMessageStartingWith(name + " must be from");
    }
}
