package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.protocol.GameInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Conway's Life in the terminal. Its cover is the title above a running glider gun. */
public final class LifeUi implements GameUi {
    private static final int PERIOD = 30;
    private static final int WARM_UP = 3 * PERIOD;
    private static final long GENERATION_MILLIS = 100;

    /** Large enough that no glider has met the border by the last frame. */
    private static final int SIDE = 64;

    private static final List<String> TITLE = """
            ██      ██  ██████  ██████
            ██      ██  ██▄▄    ██▄▄
            ██      ██  ██▀▀    ██▀▀
            ██████  ██  ██      ██████
            """.lines().toList();

    private final List<Grid> frames;

    public LifeUi() {
        Grid gun = LifeText.TEXT.classic("Glider gun").cells().placedIn(SIDE, SIDE, 2, 2);
        frames = Stream.iterate(gun, new BoundedStepper(Rule.CONWAY, Edge.DEAD)::next)
                .skip(WARM_UP)
                .limit(PERIOD)
                .toList();
    }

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
        Canvas cover = canvas.middle(40, 19);
        int y = cover.centre(0, TITLE, TextStyle.ACCENT);
        cover.centre(y + 1, "Born with three, alive with two or three", TextStyle.FAINT);
        Grid cells = frames.get(Math.floorMod(context.now() / GENERATION_MILLIS, PERIOD));
        new WorldPicture(cells, 0, 0, WorldPicture.HALF_BLOCKS)
                .draw(cover.region(0, y + 2, cover.width(), cover.height()));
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
