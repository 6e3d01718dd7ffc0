package __package__;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.parlour.game.Budget;
import dev.parlour.game.GameContract;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The contract plays many games to check what the server relies on. Who should win is for your own tests to say. */
class RulesTest extends GameContract {
    private static final Rules RULES = new Rules();

    RulesTest() {
        super(RULES);
    }

    @Override
    protected List<Options> moreOptions() {
        return List.of(new Options(4, 3));
    }

    @Test
    void aLineWins() {
        Board board = xToMove("XO.", "O..", "..X").after(new Mark(1, 1));
        assertEquals(Status.won(0, "full_line"), RULES.status(board));
    }

    @Test
    void aFullBoardWithNoLineIsADraw() {
        Board board = xToMove("XOX", "XOO", "OX.").after(new Mark(2, 2));
        assertEquals(Status.drawn("board_full"), RULES.status(board));
    }

    @Test
    void onlyAFreeCellCanBeMarked() {
        Board board = xToMove("XO.", "...", "...");
        for (Mark mark : List.of(new Mark(0, 1), new Mark(3, 0), new Mark(0, -1))) {
            assertInstanceOf(Step.Refused.class, RULES.play(board, 0, mark, () -> 0));
        }
    }

    @Test
    void theNormalBotBlocksALine() {
        LookAheadBot bot = new LookAheadBot(Level.NORMAL, new Random(1));
        assertEquals(new Mark(1, 2), bot.move(xToMove("X..", "OO.", ".X."), 0, Budget.nodes(1_000)));
    }

    private static Board xToMove(String... rows) {
        return new Board(List.of(rows), 3, 0, false);
    }
}
