package __package__;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.HasBots;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The game. The server stores the moves and plays them again after a restart, so these methods read no clock or file,
 * change none of their arguments, and take all chance from the dice.
 */
public final class Rules implements OpenGame<Options, Board, Mark>, HasBots<Options, Mark, Board> {
    private static final String ID = "__id__";
    private static final String TITLE = "__title__";

    @Override
    public About about() {
        return new About(ID, TITLE, "Take turns to mark a free cell. A line across, down or diagonally wins.");
    }

    @Override
    public Options defaults() {
        return new Options(3, 3);
    }

    @Override
    public Board start(Setup<Options> setup) {
        return Board.empty(setup.options());
    }

    @Override
    public Status status(Board board) {
        if (board.won()) {
            return Status.won(1 - board.toMove(), "full_line");
        }
        return board.moves().isEmpty() ? Status.drawn("board_full") : Status.toMove(board.toMove());
    }

    @Override
    public List<Mark> legalMoves(Board board, int seat) {
        return board.moves();
    }

    /** The server has checked that it is this seat's turn. The move itself may be anything that a client sent. */
    @Override
    public Step<Board> play(Board board, int seat, Mark mark, Dice dice) {
        if (!board.allows(mark)) {
            return Step.refuse("not_free", "Pick a free cell on the board.");
        }
        return Step.to(board.after(mark));
    }

    @Override
    public Bot<Mark, Board> bot(Level level, Options options, RandomGenerator random) {
        return new LookAheadBot(level, random);
    }
}
