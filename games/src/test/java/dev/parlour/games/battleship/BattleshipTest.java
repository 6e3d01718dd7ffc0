package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Dice;
import dev.parlour.game.Score;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.battleship.BattleshipMove.AutoPlace;
import dev.parlour.games.battleship.BattleshipMove.Clear;
import dev.parlour.games.battleship.BattleshipMove.Fire;
import dev.parlour.games.battleship.BattleshipMove.Place;
import dev.parlour.games.battleship.BattleshipView.Phase;
import dev.parlour.games.battleship.Shot.Outcome;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules, on the mini board, with seat 0 to fire first. */
class BattleshipTest {
    private static final Viewer WATCHER = new Viewer(null, false);

    private final Battleship game = new Battleship();
    private final Dice dice = new Random(1)::nextInt;
    private BattleshipState state = start(0);

    @ParameterizedTest
    @ValueSource(strings = {"A1", "D4"})
    void theCornersAreOnTheBoard(String cell) {
        placeBothFleets();
        assertThat(play(0, new Fire(cell))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A5", "E1", "A22", "A0"})
    void cellsPastTheEdgeAreOffTheBoard(String cell) {
        assertRefused(place("submarine A1 " + cell), "off_board", cell + " is off the board, which runs from A1 to D4");
        placeBothFleets();
        assertRefused(new Fire(cell), "off_board", cell);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            destroyer A1 A2    | unknown_ship    | cruiser, submarine
            cruiser A1 A2      | wrong_length    | 3 cells, not 2
            submarine A2 A3 A4 | wrong_length    | 2 cells, not 3
            cruiser            | wrong_length    | not 0
            cruiser A1 A2 A4   | not_consecutive | no gaps
            submarine A1 C1    | not_consecutive | no gaps
            submarine A1 A1    | not_consecutive | no gaps
            cruiser A3 A2 A1   | not_consecutive | left to right or top to bottom
            submarine C1 B1    | not_consecutive | left to right or top to bottom
            cruiser A1 B2 C3   | diagonal        | one row or one column
            submarine C2 D3    | diagonal        | one row or one column
            cruiser A1 A2 B2   | diagonal        | one row or one column
            """)
    void aShipIsOfTheFleetAndCoversItsLengthInAStraightLine(String placement, String reason, String words) {
        assertRefused(place(placement), reason, words);
    }

    @Test
    void shipsMayNotOverlap() {
        play(0, place("cruiser A1 A2 A3"));
        assertRefused(place("submarine A1 B1"), "overlap", "Your cruiser is in the way");
    }

    @Test
    void shipsMayTouch() {
        play(0, place("submarine A1 A2"));
        play(0, place("cruiser B1 C1 D1"));
        assertBoard(seat(0), 0, """
                S S . .
                S . . .
                S . . .
                S . . .
                """);
    }

    @Test
    void aSecondShotAtACellIsRefusedAndTheTurnIsNotLost() {
        placeBothFleets();
        fire("B4", "B4");
        assertRefused(new Fire("b4"), "already_fired", "already fired at B4");
        assertThat(play(0, new Fire("B3"))).containsExactly(new Shot(0, "B3", Outcome.MISS, null));
    }

    @Test
    void aShipIsPlacedOnce() {
        play(0, place("submarine A1 A2"));
        assertRefused(place("submarine C1 C2"), "already_placed", "submarine is already placed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4B", "B", "AA1", "B-1", "B4 B3", "A99999999999", "\033[2J"})
    void aCellMustBeReadable(String cell) {
        assertRefused(new Place("submarine", List.of("A1", cell)), "unreadable", "such as B4");
        placeBothFleets();
        assertRefused(new Fire(cell), "unreadable", "such as B4");
    }

    @Test
    void aNullCellIsNoMove() {
        Payload move = Payload.parse("{\"kind\":\"place\",\"ship\":\"submarine\",\"cells\":[\"A1\",null]}");
        assertThatThrownBy(() -> Rules.of(game).move(move)).isInstanceOf(BadJsonException.class);
    }

    @Test
    void letterCaseAndStraySpacesDoNotMatter() {
        play(0, new Place(" SubMarine ", List.of(" a1", "A 2\t")));
        assertThat(game.view(state, seat(0)).boards().get(0)).startsWith("SS..");
    }

    @Test
    void nobodyFiresWhilePlacing() {
        play(1, new AutoPlace());
        assertRefused(new Fire("A1"), "wrong_phase", "Place all your ships");
    }

    @Test
    void shipsStayOnceTheFiringBegins() {
        placeBothFleets();
        for (BattleshipMove move : List.of(place("submarine D3 D4"), new AutoPlace(), new Clear())) {
            assertRefused(move, "wrong_phase", "The battle has begun");
        }
    }

    @Test
    void bothPlaceAtOnceAndWhoeverIsReadyWaits() {
        assertThat(game.status(state)).isEqualTo(Status.toMove(0, 1));
        play(0, new AutoPlace());
        assertThat(game.status(state)).isEqualTo(Status.toMove(1));
        assertThat(game.view(state, seat(0)).toPlace()).isEmpty();
        assertThat(game.view(state, seat(1)).toPlace()).containsExactly("cruiser", "submarine");
    }

    @Test
    void clearTakesBackOnlyOnesOwnShips() {
        BattleshipState before = state;
        play(0, place("cruiser A1 A2 A3"));
        play(1, place("cruiser A1 A2 A3"));
        play(0, new Clear());
        assertThat(game.view(state, seat(0))).isEqualTo(game.view(before, seat(0)));
        assertThat(game.view(state, seat(1)).toPlace()).containsExactly("submarine");
    }

    @Test
    void autoPlaceKeepsTheShipsAlreadyPlaced() {
        play(0, place("cruiser D2 D3 D4"));
        play(0, new AutoPlace());
        String cells = String.join("", game.view(state, seat(0)).boards().get(0));
        assertThat(cells).endsWith("SSS");
        assertThat(cells.replace(".", "")).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theDicePickWhoFiresFirstAndShotsAlternateEvenAfterAHit(int first) {
        state = start(first);
        placeBothFleets();
        assertThat(game.status(state)).isEqualTo(Status.toMove(first));
        fire("A1");
        assertThat(game.status(state)).isEqualTo(Status.toMove(1 - first));
    }

    @Test
    void aHitNamesTheShipOnlyWhenItSinks() {
        placeBothFleets();
        assertThat(play(0, new Fire(" c1"))).containsExactly(new Shot(0, "C1", Outcome.HIT, null));
        fire("A4");
        assertThat(play(0, new Fire("D1"))).containsExactly(new Shot(0, "D1", Outcome.SUNK, "submarine"));
        assertThat(game.view(state, WATCHER).afloat())
                .containsExactly(List.of("cruiser", "submarine"), List.of("cruiser"));
    }

    @Test
    void onlyTheOwnerSeesUnhitShipsUntilTheGameIsOver() {
        placeBothFleets();
        fire("A1", "D4", "B4", "D3", "C1", "D2", "D1");
        for (Viewer other : List.of(seat(0), WATCHER)) {
            assertBoard(other, 1, """
                    H . . .
                    . . . M
                    X . . .
                    X . . .
                    """);
        }
        Viewer afterResignation = new Viewer(null, true);
        for (Viewer trusted : List.of(seat(1), afterResignation)) {
            assertBoard(trusted, 1, """
                    H S S .
                    . . . M
                    X . . .
                    X . . .
                    """);
        }
        assertThat(game.view(state, afterResignation).phase()).isEqualTo(Phase.OVER);
    }

    @Test
    void aSinkingGivesAwayThatShipAndNotTheOneThatItTouches() {
        play(0, new AutoPlace());
        play(1, place("submarine A1 A2"));
        play(1, place("cruiser A3 B3 C3"));
        fire("A3", "D1", "A2", "D2");
        assertThat(game.view(state, WATCHER).ships().get(1)).isEmpty();
        fire("A1");
        assertThat(game.view(state, seat(0)).ships().get(1)).isEqualTo(Map.of("submarine", "A1-A2"));
        assertThat(game.view(state, seat(1)).ships().get(1))
                .containsExactly(Map.entry("cruiser", "A3-C3"), Map.entry("submarine", "A1-A2"));
    }

    @Test
    void placingAShipChangesNothingThatOthersSee() {
        BattleshipState before = state;
        assertThat(play(1, place("cruiser A1 A2 A3"))).isEmpty();
        assertThat(play(1, new AutoPlace())).isEmpty();
        for (Viewer other : List.of(seat(0), WATCHER)) {
            assertThat(game.view(state, other)).isEqualTo(game.view(before, other));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void sinkingTheLastShipWins(int first) {
        state = start(first);
        placeBothFleets();
        fire("A1", "A1", "A2", "A2", "A3", "A3", "C1", "C1", "D1");
        assertThat(game.status(state)).isEqualTo(Status.won(first, "fleet_sunk"));
    }

    @ParameterizedTest
    @CsvSource({"MINI, mini, 0", "QUICK, quick, 1", "CLASSIC, classic, 1"})
    void aWinScoresTheWinnersOwnShotsOnItsBoard(Board board, String category, int winner) {
        PlayerBoard once = PlayerBoard.empty(board).firedOn(Cell.parse("A1").orElseThrow());
        PlayerBoard twice = once.firedOn(Cell.parse("B2").orElseThrow());
        state = BattleshipState.start(board, 0).with(winner, once).with(1 - winner, twice);

        assertThat(game.score(state, winner)).isEqualTo(new Score(category, 2, "shots", true));
    }

    private BattleshipState start(int first) {
        return game.start(new Setup<>(new Battleship.Options(Board.MINI), List.of(), () -> first));
    }

    private void placeBothFleets() {
        for (int seat : List.of(0, 1)) {
            play(seat, place("cruiser A1 A2 A3"));
            play(seat, place("submarine C1 D1"));
        }
    }

    private static Place place(String shipAndCells) {
        List<String> words = List.of(shipAndCells.split(" "));
        return new Place(words.get(0), words.subList(1, words.size()));
    }

    private void fire(String... byTurns) {
        for (String cell : byTurns) {
            play(state.shooter(), new Fire(cell));
        }
    }

    private List<Record> play(int seat, BattleshipMove move) {
        Step<BattleshipState> step = game.play(state, seat, move, dice);
        assertThat(step).isInstanceOf(Step.Accepted.class);
        var accepted = (Step.Accepted<BattleshipState>) step;
        state = accepted.state();
        return List.copyOf(accepted.events());
    }

    private void assertRefused(BattleshipMove move, String reason, String words) {
        assertThat(game.play(state, 0, move, dice)).isInstanceOfSatisfying(Step.Refused.class, refused -> {
            assertThat(refused.reason()).isEqualTo(reason);
            assertThat(refused.message()).contains(words);
        });
    }

    private void assertBoard(Viewer viewer, int owner, String drawing) {
        assertThat(game.view(state, viewer).boards().get(owner))
                .isEqualTo(drawing.replace(" ", "").lines().toList());
    }

    private static Viewer seat(int seat) {
        return new Viewer(seat, false);
    }
}
