package dev.parlour.games.battleship;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasScores;
import dev.parlour.game.Score;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.battleship.BattleshipView.Phase;
import dev.parlour.games.battleship.Shot.Outcome;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of Battleship. No refusal quotes the player's own text, which could be of any length and hold anything. */
public final class Battleship
        implements Game<Battleship.Options, BattleshipState, BattleshipMove, BattleshipView>,
                HasBots<Battleship.Options, BattleshipMove, BattleshipView>,
                HasScores<BattleshipState> {
    /** Which board to play on. */
    public record Options(Board board) {}

    @Override
    public About about() {
        return new About("battleship", "Battleship", """
                Hide your fleet, then find and sink your opponent's. Rows are letters and columns are numbers, so B4 \
                is the fourth cell of the second row.

                Place each ship in one row or one column, or have your fleet placed for you. Ships may touch, but \
                not overlap.

                Then take turns to fire one shot, and learn whether it missed, hit or sank a ship. \
                Whoever sinks the last ship wins.""");
    }

    @Override
    public List<Class<?>> events() {
        return List.of(Shot.class);
    }

    @Override
    public Options defaults() {
        return new Options(Board.CLASSIC);
    }

    @Override
    public BattleshipState start(Setup<Options> setup) {
        return BattleshipState.start(setup.options().board(), setup.dice().roll(2));
    }

    @Override
    public Status status(BattleshipState state) {
        return switch (state.phase()) {
            case PLACING ->
                Status.toMove(IntStream.of(0, 1)
                        .filter(seat -> !state.playerBoard(seat).ready())
                        .toArray());
            case FIRING -> Status.toMove(state.shooter());
            case OVER -> Status.won(state.playerBoard(1).afloat().isEmpty() ? 0 : 1, "fleet_sunk");
        };
    }

    @Override
    public Step<BattleshipState> play(BattleshipState state, int seat, BattleshipMove move, Dice dice) {
        boolean placing = state.phase() == Phase.PLACING;
        PlayerBoard own = state.playerBoard(seat);
        if (move instanceof BattleshipMove.Fire fire) {
            return placing
                    ? Step.refuse("wrong_phase", "Place all your ships before you fire.")
                    : withCells(own.board(), List.of(fire.at()), cells -> fire(state, seat, cells.get(0)));
        }
        if (!placing) {
            return Step.refuse(
                    "wrong_phase", "The battle has begun, so the ships stay where they are. Fire at a cell.");
        }
        if (move instanceof BattleshipMove.Place place) {
            Ship ship = own.board().ship(place.ship()).orElse(null);
            if (ship == null) {
                String fleet = String.join(", ", Ship.names(own.board().fleet()));
                return Step.refuse("unknown_ship", "There is no such ship in this fleet, which has: " + fleet + ".");
            }
            return withCells(own.board(), place.cells(), cells -> place(state, seat, ship, cells));
        }
        return Step.to(state.with(
                seat,
                move instanceof BattleshipMove.Clear ? PlayerBoard.empty(own.board()) : own.withRandomShips(dice)));
    }

    /** Parses the cells that a player typed and passes them on, or refuses one that is unreadable or off the board. */
    private static Step<BattleshipState> withCells(
            Board board, List<String> written, Function<List<Cell>, Step<BattleshipState>> then) {
        List<Cell> cells = new ArrayList<>();
        for (String text : written) {
            Optional<Cell> cell = Cell.parse(text);
            if (cell.isEmpty()) {
                return Step.refuse("unreadable", "A cell is a row's letter and a column's number, such as B4.");
            }
            if (!board.contains(cell.get())) {
                Cell last = new Cell(board.size() - 1, board.size() - 1);
                return Step.refuse("off_board", cell.get() + " is off the board, which runs from A1 to " + last + ".");
            }
            cells.add(cell.get());
        }
        return then.apply(cells);
    }

    private static Step<BattleshipState> place(BattleshipState state, int seat, Ship ship, List<Cell> cells) {
        PlayerBoard own = state.playerBoard(seat);
        if (!own.unplaced().contains(ship)) {
            return Step.refuse(
                    "already_placed", "Your " + ship.name() + " is already placed. Clear the board to start again.");
        }
        if (cells.size() != ship.length()) {
            return Step.refuse(
                    "wrong_length",
                    "The " + ship.name() + " covers " + ship.length() + " cells, not " + cells.size() + ".");
        }
        Cell start = cells.get(0);
        boolean across = cells.stream().allMatch(cell -> cell.row() == start.row());
        if (!across && !cells.stream().allMatch(cell -> cell.column() == start.column())) {
            return Step.refuse("diagonal", "A ship lies in one row or one column; it cannot be diagonal or bent.");
        }
        Placement placement = new Placement(ship, start, across);
        if (!placement.cells().equals(cells)) {
            return Step.refuse("not_consecutive", "A ship's cells run left to right or top to bottom, with no gaps.");
        }
        for (Placement other : own.placements()) {
            if (placement.overlaps(other)) {
                String name = other.ship().name();
                return Step.refuse("overlap", "Your " + name + " is in the way. Ships may touch, but not overlap.");
            }
        }
        return Step.to(state.with(seat, own.with(List.of(placement))));
    }

    private static Step<BattleshipState> fire(BattleshipState state, int seat, Cell cell) {
        int opponent = 1 - seat;
        if (state.playerBoard(opponent).wasFiredOn(cell)) {
            return Step.refuse("already_fired", "You have already fired at " + cell + ". Pick another cell.");
        }
        PlayerBoard target = state.playerBoard(opponent).firedOn(cell);
        String at = cell.toString();
        Shot shot = target.placementAt(cell)
                .map(placement -> target.sunk(placement)
                        ? new Shot(seat, at, Outcome.SUNK, placement.ship().name())
                        : new Shot(seat, at, Outcome.HIT, null))
                .orElseGet(() -> new Shot(seat, at, Outcome.MISS, null));
        return Step.to(state.with(opponent, target).after(shot), shot);
    }

    @Override
    public BattleshipView view(BattleshipState state, Viewer viewer) {
        Phase phase = viewer.gameOver() ? Phase.OVER : state.phase();
        Integer seat = viewer.seat();
        ShownBoard first = state.playerBoard(0).shown(viewer.maySee(0));
        ShownBoard second = state.playerBoard(1).shown(viewer.maySee(1));
        boolean fired = state.lastTargets().get(state.firstShooter()) != null;
        return new BattleshipView(
                phase,
                List.of(first.rows(), second.rows()),
                List.of(first.afloat(), second.afloat()),
                phase == Phase.PLACING && seat != null
                        ? Ship.names(state.playerBoard(seat).unplaced())
                        : null,
                List.of(first.ships(), second.ships()),
                fired ? state.lastTargets() : null,
                fired ? state.firstShooter() : null);
    }

    @Override
    public Score score(BattleshipState state, int winner) {
        PlayerBoard beaten = state.playerBoard(1 - winner);
        return new Score(Codec.word(beaten.board()), beaten.shots(), "shots", true);
    }

    @Override
    public Bot<BattleshipMove, BattleshipView> bot(Level level, Options options, RandomGenerator random) {
        FiringTactic tactic = switch (level) {
            case EASY -> OpponentBoard::unknown;
            case NORMAL -> new HuntAndTargetTactic();
            case HARD -> new ProbabilityTactic(options.board());
        };
        return (view, seat, budget) -> {
            if (view.phase() == Phase.PLACING) {
                return new BattleshipMove.AutoPlace();
            }
            List<Cell> targets = tactic.targets(OpponentBoard.of(options.board(), view, 1 - seat));
            return new BattleshipMove.Fire(
                    targets.get(random.nextInt(targets.size())).toString());
        };
    }
}
