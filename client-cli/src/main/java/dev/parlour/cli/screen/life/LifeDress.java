package dev.parlour.cli.screen.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.Dress;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.protocol.GameInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Conway's Life in the full-screen client. */
public final class LifeDress implements Dress {
    private final Cover cover = new Cover();

    @Override
    public GameScreen screen(Controls controls) {
        return new LifeScreen(controls);
    }

    @Override
    public String blurb() {
        return "Draw a few cells and see what becomes of them, alone or with friends.";
    }

    @Override
    public void drawCover(Canvas canvas, Stage stage, GameInfo game) {
        cover.draw(canvas, stage.now());
    }

    @Override
    public void chooseOptions(
            Stage stage,
            GameInfo game,
            boolean againstBot,
            Map<String, String> given,
            Consumer<Map<String, String>> chosen) {
        if (given.keySet().stream().anyMatch(name -> name.strip().matches("(?i)width|height"))) {
            Dress.super.chooseOptions(stage, game, againstBot, given, chosen);
            return;
        }
        stage.open(new SizePage(stage, game.title(), size -> {
            Map<String, String> sized = new LinkedHashMap<>(given);
            sized.put("width", Integer.toString(size.width()));
            sized.put("height", Integer.toString(size.height()));
            chooseOptions(stage, game, againstBot, sized, chosen);
        }));
    }

    @Override
    public String explain(String option, String word) {
        return word.equals("wrap")
                ? "What leaves by one side comes back by the other."
                : "Nothing lives beyond the border.";
    }
}
