package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.QuestionPage;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.games.life.Life;
import java.util.List;
import java.util.function.Consumer;

/** Asks how big a world is to be. It measures the window as it is drawn, to offer the size that fills it. */
final class WorldSizePage implements Page {
    private final PageContext context;
    private final Consumer<Life.Options> chosen;
    private final Page menu;
    private int columns = 80;
    private int rows = 19;

    WorldSizePage(PageContext context, String title, Consumer<Life.Options> chosen) {
        this.context = context;
        this.chosen = chosen;
        menu = new MenuPage(title, "How big is the world?", this::items, null);
    }

    private List<Item> items() {
        int width = Math.min(Life.MAX_SIDE, columns - Viewport.BORDER);
        int height = Math.min(Life.MAX_SIDE, 2 * (rows - LifeScreen.MARGIN_ROWS - Viewport.BORDER));
        return List.of(
                preset("Fill the window", width, height, "All of it in view, two cells to a character."),
                preset("Small", 30, 15, "Big cells, for drawing by hand."),
                preset("Large", 256, 256, "Room to grow. You pan and zoom."),
                preset("Vast", Life.MAX_SIDE, Life.MAX_SIDE, "A million cells."),
                new Item(
                        "Another size",
                        "Type a width and a height.",
                        () -> context.open(new QuestionPage(title(), LifeMenus.SIZE_QUESTION, this::choose))));
    }

    private Item preset(String name, int width, int height, String note) {
        String size = width + "×" + height;
        return new Item(name + ", " + size, note, () -> choose(size));
    }

    private void choose(String line) {
        try {
            chosen.accept(NumberParser.resize(new Life().defaults(), line));
        } catch (IllegalArgumentException e) {
            context.say(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public String title() {
        return menu.title();
    }

    @Override
    public void draw(Canvas canvas) {
        columns = canvas.width();
        rows = GameScreen.rowsOn(canvas.height());
        menu.draw(canvas);
    }

    @Override
    public void press(Key key) {
        menu.press(key);
    }

    @Override
    public String hints() {
        return menu.hints();
    }
}
