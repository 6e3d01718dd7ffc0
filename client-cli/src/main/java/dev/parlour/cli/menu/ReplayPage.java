package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.screen.PastGamePage;
import dev.parlour.cli.text.ReplayViews;
import dev.parlour.cli.text.ResultText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.Result;
import java.time.Duration;

/** Steps through a finished game on the game's own screen. */
final class ReplayPage extends PastGamePage {

    private static final long STEP_MILLIS = 900;
    private static final int BIG_STEP = 10;
    private static final int BAR = 20;

    /** The step that a part of the progress bar stands for. */
    private record Step(int index) {}

    private final ReplayViews views;
    private final int opening;
    private final GameScreen screen;
    private RoomView roomView;
    private int at;
    private boolean playing;
    private long shownAt;

    /** When play was last started, and how much of the match's time has been shown since. */
    private long startedAt;

    private Duration played = Duration.ZERO;

    ReplayPage(PageContext context, String game, GameUi gameUi, ReplayViews views) {
        super(context, game + " · Replay " + views.room().room(), "This game is over.");
        this.views = views;
        opening = views.opening(gameUi.dialogue());
        at = opening;
        roomView = views.view(at);
        screen = gameUi.screen(this);
        screen.update(roomView);
    }

    @Override
    public void draw(Canvas canvas) {
        if (views.isRealTime()) {
            playDueTicks();
        } else if (playing && !screen.isAnimating() && now() - shownAt >= STEP_MILLIS) {
            show(at + 1);
            playing = at < views.last();
        }
        int bottom = canvas.height() - 1;
        int top = screen.listsPlayers() ? 0 : 1;
        canvas.region(0, 0, canvas.width(), top)
                .centre(0, TextWidth.clip(RoomText.lineUp(views.room()), canvas.width() - 2), TextStyle.BOLD);
        screen.draw(roomView, canvas.region(0, top, canvas.width(), bottom - top));
        drawProgress(canvas.region(1, bottom, canvas.width() - 2, 1));
        for (int part = 0; part < BAR; part++) {
            canvas.region(1 + part, bottom, 1, 1).draggable(new Step(part * views.last() / (BAR - 1)));
        }
    }

    /** Keeps to the match's own speed, however few frames are drawn. */
    private void playDueTicks() {
        while (playing && played.plus(views.shownFor(at)).toMillis() <= now() - startedAt) {
            played = played.plus(views.shownFor(at));
            show(at + 1);
            playing = at < views.last();
        }
    }

    private void drawProgress(Canvas row) {
        Result result = roomView.update().result();
        if (result != null && !screen.isAnimating()) {
            row.fill(TextStyle.ACCENT.inverse());
            row.centre(
                    0,
                    TextWidth.clip(ResultText.sentence(result, roomView), row.width()),
                    TextStyle.ACCENT.bold().inverse());
            return;
        }
        int done = BAR * at / Math.max(1, views.last());
        int x = row.write(
                row.write(0, 0, "█".repeat(done), TextStyle.ACCENT), 0, "░".repeat(BAR - done), TextStyle.FAINT);
        String caption = views.caption(roomView).orElse(at == 0 ? "The start" : "The end");
        row.write(x + 2, 0, TextWidth.clip(caption, row.width() - x - 2), TextStyle.PLAIN);
    }

    @Override
    public void press(Key key) {
        playing = key.is(' ') && !playing;
        if (playing) {
            startedAt = now();
            played = Duration.ZERO;
            show(at == views.last() ? opening : at + 1);
        } else if (key instanceof Key.Arrow arrow) {
            show(at + arrow.dx + (arrow.dy * BIG_STEP));
        } else if (key instanceof Key.Scroll scroll) {
            show(at + scroll.dx() + scroll.dy());
        } else if (key instanceof Key.Click click && click.target() instanceof Step step) {
            show(step.index());
        } else if (key instanceof Key.Drag drag && drag.to() instanceof Step step) {
            show(step.index());
        } else if (key == Key.Named.ENTER) {
            show(at + 1);
        } else if (key == Key.Named.HOME) {
            show(0);
        } else if (key == Key.Named.END) {
            show(views.last());
        }
    }

    private void show(int wanted) {
        int next = Math.max(0, Math.min(wanted, views.last()));
        shownAt = now();
        if (next != at) {
            at = next;
            roomView = views.view(at);
            screen.update(roomView);
        }
    }

    @Override
    public String hints() {
        return "←→: a " + (views.isRealTime() ? "tick" : "move") + " · ↑↓: ten · Home, End · Space: "
                + (playing ? "pause" : "play");
    }
}
