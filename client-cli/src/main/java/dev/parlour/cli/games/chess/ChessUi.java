package dev.parlour.cli.games.chess;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.text.GameTextResource;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.pgn.PgnEntry;
import dev.parlour.protocol.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Chess's cover, and its variants in a sentence each. */
public final class ChessUi implements GameUi {
    private record Text(Map<String, String> variants) {}

    private static final List<String> PIECES = """
                             ▄█▄
                            ▄▄█▄▄
                           ▀█████▀       ▄▄█▄
            ██ ██ ██        ▀███▀      ▄█▀████▄
            ████████       ▀▀███▀▀   ▄█████████▄
             ▀████▀          ███     ▀█▀▀ ▄█████
              ████           ███        ▄███████
             ▄████▄        ▄█████▄     ▄███████
            ████████      █████████   ██████████
            """.lines().toList();

    private static final List<String> PIECES_IN_ASCII = """
                              +
                            .-^-.
                            \\   /        _/\\_
            [_]--[_]         )=(       .' o  `.
             \\____/          | |      (__,-.   )
              |  |           | |          /   /
              |  |          /   \\        /    \\
             /____\\        /_____\\      /______\\
            [______]      [_______]    [________]
            """.lines().toList();

    @Override
    public Dialogue dialogue() {
        return new ChessDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new ChessScreen(controls);
    }

    @Override
    public String summary() {
        return "The whole game, or a relaxed one for beginners.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle(44, 16);
        int y = cover.centre(0, canvas.unicode() ? PIECES : PIECES_IN_ASCII, TextStyle.ACCENT);
        cover.centre(y + 1, List.of("████░░░░".repeat(5), "░░░░████".repeat(5)), TextStyle.of(137));
        cover.centre(y + 4, "C H E S S", TextStyle.BOLD);
        cover.centre(y + 6, "Sixty-four squares, and no luck to blame.", TextStyle.FAINT);
    }

    @Override
    public String describeOption(String option, String word) {
        return GameTextResource.read("chess", Text.class).variants().getOrDefault(word, "");
    }

    /** Draws a game's first position and the one after each move, as lists of lines that the caller may add to. */
    public static List<List<String>> diagrams(PgnEntry.Game game) {
        ChessDiagram diagram = ChessDiagram.of(game.start());
        List<List<String>> diagrams = new ArrayList<>(List.of(diagram.lines(Board.WHITE)));
        for (int move : game.moves()) {
            diagram = diagram.after(move);
            diagrams.add(diagram.lines(Board.WHITE));
        }
        return diagrams;
    }
}
