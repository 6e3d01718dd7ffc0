package dev.parlour.cli.hall;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.Dress;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Reel;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;

/** Steps through a finished game on the game's own screen. */
final class ReplayPage implements Page, Controls {

    private static final long STEP_MILLIS = 900;
    private static final int LEAP = 10;
    private static final int BAR = 20;

    private final Stage stage;
    private final String title;
    private final Reel reel;
    private final GameScreen screen;
    private Scene scene;
    private int at;
    private boolean playing;
    private long shownAt;

    ReplayPage(Stage stage, String game, Dress dress, Reel reel) {
        this.stage = stage;
        this.reel = reel;
        title = game + " · Replay " + reel.room().room();
        at = reel.opening();
        scene = reel.scene(at);
        screen = dress.screen(this);
        screen.hear(scene);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public void draw(Canvas canvas) {
        if (playing && !screen.telling() && now() - shownAt >= STEP_MILLIS) {
            show(at + 1);
            playing = at < reel.last();
        }
        int bottom = canvas.height() - 1;
        canvas.centre(0, Text.clip(Wording.lineUp(reel.room()), canvas.width() - 2), Ink.BOLD);
        screen.draw(scene, canvas.region(0, 1, canvas.width(), bottom - 1));
        drawProgress(canvas.region(1, bottom, canvas.width() - 2, 1));
    }

    private void drawProgress(Canvas row) {
        Result result = scene.update().result();
        if (result != null && !screen.telling()) {
            row.fill(Ink.ACCENT.inverse());
            row.centre(
                    0,
                    Text.clip(Wording.result(result, scene), row.width()),
                    Ink.ACCENT.bold().inverse());
            return;
        }
        int done = BAR * at / Math.max(1, reel.last());
        int x = row.write(row.write(0, 0, "█".repeat(done), Ink.ACCENT), 0, "░".repeat(BAR - done), Ink.FAINT);
        String caption = reel.caption(scene).orElse(at == 0 ? "The start" : "The end");
        row.write(x + 2, 0, Text.clip(caption, row.width() - x - 2), Ink.PLAIN);
    }

    @Override
    public void press(Key key) {
        playing = key.is(' ') && !playing;
        if (playing) {
            show(at == reel.last() ? reel.opening() : at + 1);
        } else if (key instanceof Key.Arrow arrow) {
            show(at + arrow.dx + (arrow.dy * LEAP));
        } else if (key == Key.Named.ENTER) {
            show(at + 1);
        } else if (key == Key.Named.HOME) {
            show(0);
        } else if (key == Key.Named.END) {
            show(reel.last());
        }
    }

    private void show(int wanted) {
        int next = Math.max(0, Math.min(wanted, reel.last()));
        shownAt = now();
        if (next != at) {
            at = next;
            scene = reel.scene(at);
            screen.hear(scene);
        }
    }

    @Override
    public String hints() {
        return "←→: a move · ↑↓: ten · Home, End · Space: " + (playing ? "pause" : "play");
    }

    @Override
    public void move(Payload move) {
        say("This game is over.");
    }

    @Override
    public void say(String news) {
        stage.say(news);
    }

    @Override
    public long now() {
        return stage.now();
    }

    @Override
    public void leave() {
        stage.back();
    }

    @Override
    public void startAnother() {
        leave();
    }
}
