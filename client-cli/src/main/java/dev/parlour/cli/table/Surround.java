package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ServerAddress;

/** Lays out a room: the players above the game, and below it an offer or the result, and the chat. */
final class Surround {

    private final Sitting sitting;
    private final Verdict verdict;
    private final PlayersRow players;
    private final ChatPane chat;
    private final ServerAddress server;

    Surround(Sitting sitting, Verdict verdict, ChatPane chat, ServerAddress server) {
        this.sitting = sitting;
        this.verdict = verdict;
        this.chat = chat;
        this.server = server;
        players = new PlayersRow(sitting, verdict);
    }

    void draw(Canvas canvas, GameScreen screen) {
        Scene scene = sitting.scene();
        int width = canvas.width();
        int below = canvas.height() - 1 - GameScreen.rowsOn(canvas.height());
        Canvas board = canvas.region(0, 1, width, canvas.height() - 1 - below);
        if (scene != null) {
            players.draw(canvas.region(1, 0, width - 2, 1), scene, screen.telling());
            screen.draw(scene, board);
        } else if (sitting.isOver()) {
            board.middle(width, 1).centre(0, "This room closed before its game began.", Ink.BOLD);
        } else if (!sitting.isArriving()) {
            WaitingCard.draw(board, sitting.room(), server);
        }
        int bannerRows = hasBanner(screen) ? 1 : 0;
        Canvas banner = canvas.region(0, canvas.height() - below, width, bannerRows);
        banner.fill(Ink.ACCENT.inverse());
        banner.centre(0, verdict.banner(width - 2), Ink.ACCENT.bold().inverse());
        chat.drawLatest(canvas.region(1, canvas.height() - below + bannerRows, width - 2, below - bannerRows));
        // The box stops short of the banner, so that an offer or the result is seen while one writes.
        chat.drawBox(bannerRows == 0 ? canvas : board, Wording.audience(sitting.room()));
    }

    boolean hasBanner(GameScreen screen) {
        return !screen.telling() && !verdict.banner(Integer.MAX_VALUE).isEmpty();
    }
}
