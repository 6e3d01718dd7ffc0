package dev.parlour.cli.screen.chess;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.Dress;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.protocol.GameInfo;
import java.util.List;

/** Chess's cover, and its variants in a sentence each. */
public final class ChessDress implements Dress {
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
    public GameScreen screen(Controls controls) {
        return new ChessScreen(controls);
    }

    @Override
    public String blurb() {
        return "The whole game, or a relaxed one for beginners.";
    }

    @Override
    public void drawCover(Canvas canvas, Stage stage, GameInfo game) {
        Canvas cover = canvas.middle(44, 16);
        int y = cover.centre(0, canvas.unicode() ? PIECES : PIECES_IN_ASCII, Ink.ACCENT);
        cover.centre(y + 1, List.of("████░░░░".repeat(5), "░░░░████".repeat(5)), Ink.of(137));
        cover.centre(y + 4, "C H E S S", Ink.BOLD);
        cover.centre(y + 6, "Sixty-four squares, and no luck to blame.", Ink.FAINT);
    }

    @Override
    public String explain(String option, String word) {
        return switch (word) {
            case "standard" -> "The usual rules, with castling and en passant. You win by checkmate.";
            case "relaxed" ->
                "For beginners. A pawn steps one square and always becomes a queen. There is no check, castling or "
                        + "en passant, and you win by taking the king.";
            default -> "";
        };
    }
}
