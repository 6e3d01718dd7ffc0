package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Dice;
import dev.parlour.game.Setup;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.battleship.BattleshipView.Phase;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks the views of random games against the ships that were placed and what the shots have revealed. */
class KnownShipsTest {
    private static final int GAMES = 60;
    private static final Viewer WATCHER = new Viewer(null, false);

    private final Battleship game = new Battleship();
    private final Random random = new Random(8);
    private final Dice dice = random::nextInt;

    @ParameterizedTest
    @EnumSource
    void aViewHoldsExactlyTheShipsThatItsViewerMayKnowAndEachSidesLastShot(Board board) {
        for (int count = 0; count < GAMES; count++) {
            List<List<Placement>> fleets = List.of(fleet(board), fleet(board));
            List<List<Cell>> unfired = List.of(shuffledCells(board), shuffledCells(board));
            List<Record> shots = new ArrayList<>();
            BattleshipState state = start(board, fleets, random.nextInt(2));
            while (state.phase() == Phase.FIRING) {
                Step.Accepted<BattleshipState> step =
                        fire(state, unfired.get(1 - state.shooter()).remove(0));
                state = step.state();
                shots.addAll(step.events());
                for (Viewer viewer :
                        List.of(new Viewer(0, false), new Viewer(1, false), WATCHER, new Viewer(0, true))) {
                    BattleshipView view = game.view(state, viewer);
                    assertThat(view.lastShots()).isEqualTo(shots.subList(Math.max(0, shots.size() - 2), shots.size()));
                    assertThat(view.ships())
                            .isEqualTo(List.of(
                                    known(fleets.get(0), unfired.get(0), viewer.maySee(0)),
                                    known(fleets.get(1), unfired.get(1), viewer.maySee(1))));
                }
            }
        }
    }

    /** Two games differ only in seat 1's fleet. Their views must agree for as long as their shots have ended alike. */
    @ParameterizedTest
    @EnumSource
    void fleetsThatTheShotsHaveNotToldApartLookTheSame(Board board) {
        int sinkingsCompared = 0;
        for (int count = 0; count < GAMES; count++) {
            List<Placement> own = fleet(board);
            List<Placement> hidden = fleet(board);
            Placement shared = hidden.get(0);
            List<Placement> twin = new ArrayList<>(PlayerBoard.empty(board)
                    .with(List.of(shared))
                    .withRandomShips(dice)
                    .placements());
            Collections.shuffle(twin, random);
            BattleshipState one = start(board, List.of(own, hidden), 0);
            BattleshipState other = start(board, List.of(own, twin), 0);
            List<List<Cell>> unfired = List.of(shuffledCells(board), shuffledCells(board));
            unfired.get(1).removeAll(shared.cells());
            unfired.get(1).addAll(0, shared.cells());
            while (one.phase() == Phase.FIRING) {
                for (Viewer viewer : List.of(new Viewer(0, false), WATCHER)) {
                    assertThat(Payload.of(game.view(one, viewer)))
                            .hasToString(Payload.of(game.view(other, viewer)).toString());
                }
                sinkingsCompared += one.playerBoard(1).sunk(shared) ? 1 : 0;
                Cell cell = unfired.get(1 - one.shooter()).remove(0);
                Step.Accepted<BattleshipState> first = fire(one, cell);
                Step.Accepted<BattleshipState> second = fire(other, cell);
                one = first.state();
                other = second.state();
                if (!first.events().equals(second.events())
                        || !one.playerBoard(1)
                                .shown(false)
                                .rows()
                                .equals(other.playerBoard(1).shown(false).rows())) {
                    break;
                }
            }
        }
        assertThat(sinkingsCompared).isGreaterThan(GAMES / 2);
    }

    private static Map<String, String> known(List<Placement> fleet, List<Cell> unfired, boolean open) {
        Map<String, String> ships = new HashMap<>();
        for (Placement placement : fleet) {
            List<Cell> cells = placement.cells();
            if (open || Collections.disjoint(cells, unfired)) {
                ships.put(placement.ship().name(), cells.get(0) + "-" + cells.get(cells.size() - 1));
            }
        }
        return ships;
    }

    private List<Placement> fleet(Board board) {
        List<Placement> fleet =
                new ArrayList<>(PlayerBoard.empty(board).withRandomShips(dice).placements());
        Collections.shuffle(fleet, random);
        return fleet;
    }

    private List<Cell> shuffledCells(Board board) {
        List<Cell> cells = new ArrayList<>(board.cells().toList());
        Collections.shuffle(cells, random);
        return cells;
    }

    private BattleshipState start(Board board, List<List<Placement>> fleets, int first) {
        BattleshipState state = game.start(new Setup<>(new Battleship.Options(board), List.of(), () -> first));
        for (int seat = 0; seat < 2; seat++) {
            for (Placement placement : fleets.get(seat)) {
                List<String> cells =
                        placement.cells().stream().map(Cell::toString).toList();
                state = play(
                                state,
                                seat,
                                new BattleshipMove.Place(placement.ship().name(), cells))
                        .state();
            }
        }
        return state;
    }

    private Step.Accepted<BattleshipState> fire(BattleshipState state, Cell cell) {
        return play(state, state.shooter(), new BattleshipMove.Fire(cell.toString()));
    }

    private Step.Accepted<BattleshipState> play(BattleshipState state, int seat, BattleshipMove move) {
        return (Step.Accepted<BattleshipState>) game.play(state, seat, move, dice);
    }
}
