package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.protocol.GameInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Conway's Life in the full-screen client. */
public final class LifeUi implements GameUi {
    private final LifeCover cover = new LifeCover();

    @Override
    public Dialogue dialogue() {
        return new LifeDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new LifeScreen(controls);
    }

    @Override
    public String summary() {
        return "Draw a few cells and see what becomes of them, alone or with friends.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        cover.draw(canvas, context.now());
    }

    @Override
    public void chooseOptions(
            PageContext context,
            GameInfo game,
            boolean againstBot,
            Map<String, String> given,
            Consumer<Map<String, String>> chosen) {
        if (given.keySet().stream().anyMatch(name -> name.strip().matches("(?i)width|height"))) {
            GameUi.super.chooseOptions(context, game, againstBot, given, chosen);
            return;
        }
        context.open(new WorldSizePage(context, game.title(), size -> {
            Map<String, String> sized = new LinkedHashMap<>(given);
            sized.put("width", Integer.toString(size.width()));
            sized.put("height", Integer.toString(size.height()));
            chooseOptions(context, game, againstBot, sized, chosen);
        }));
    }

    @Override
    public String describeOption(String option, String word) {
        return word.equals("wrap")
                ? "What leaves by one side comes back by the other."
                : "Nothing lives beyond the border.";
    }
}
