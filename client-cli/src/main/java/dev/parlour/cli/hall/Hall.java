package dev.parlour.cli.hall;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Choices.Item;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Wardrobe;
import dev.parlour.cli.table.Tables;
import dev.parlour.cli.words.TypedOptions;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import java.util.ArrayList;
import java.util.List;

/** The welcome screen. */
public final class Hall {

    private static final List<String> LOGO = """
             ____            _
            |  _ \\ __ _ _ __| | ___  _   _ _ __
            | |_) / _` | '__| |/ _ \\| | | | '__|
            |  __/ (_| | |  | | (_) | |_| | |
            |_|   \\__,_|_|  |_|\\___/ \\__,_|_|
            """.lines().toList();

    private final Stage stage;
    private final Tables tables;
    private final Wardrobe wardrobe;
    private final Doors doors;
    private final Runnable quit;
    private final Page home = new MenuPage("Welcome", "What shall we play?", this::items, this::drawWelcome);

    public Hall(Stage stage, Tables tables, Wardrobe wardrobe, Runnable quit) {
        this.stage = stage;
        this.tables = tables;
        this.wardrobe = wardrobe;
        this.quit = quit;
        doors = new Doors(stage, tables, wardrobe);
        tables.onAnother(game -> {
            stage.backTo(home);
            enter(game, Wish.NONE).invite();
        });
    }

    /** Draws what stands in for the welcome until the server has answered. */
    public static void drawSplash(Canvas canvas) {
        Canvas splash = canvas.middle(canvas.width(), LOGO.size() + 2);
        splash.centre(splash.centre(0, LOGO, Ink.ACCENT.bold()) + 1, "Connecting…", Ink.FAINT);
    }

    /** Shows the welcome, and goes on from there as far as the wish leads. */
    public void open(Wish wish) {
        stage.open(home);
        if (wish.entry() != null) {
            doors.enter(wish.entry(), home);
        } else if (wish.replay() != null) {
            doors.replay(wish.replay());
        } else if (wish.game() != null) {
            enter(TypedOptions.game(stage.welcome().games(), wish.game()), wish).followTheWish();
        }
    }

    private GameMenu enter(GameInfo game, Wish wish) {
        stage.self().goBy(Dialogue.of(game.id()).stageName());
        GameMenu menu = new GameMenu(stage, tables, doors, game, wardrobe.of(game.id()), wish);
        stage.open(menu.page());
        return menu;
    }

    private List<Item> items() {
        List<Item> items = new ArrayList<>(tables.waysBack());
        for (GameInfo game : stage.welcome().games()) {
            items.add(new Item(game.title(), wardrobe.of(game.id()).blurb(), () -> enter(game, Wish.NONE)));
        }
        items.add(new Item(
                "Join a friend",
                "With the code or the link that they gave you.",
                () -> doors.askForCode("Join a friend", ClientMessage.Join::new, home)));
        items.add(new Item("Your games", "Resume one, or see one again.", new YourGames(stage, doors, home)::open));
        items.add(new Account(stage, home).item());
        items.add(new Item("Quit", quit));
        return items;
    }

    private void drawWelcome(Canvas canvas) {
        Canvas column = canvas.middle(canvas.width(), 11);
        int y = column.centre(0, LOGO, Ink.ACCENT.bold());
        column.centre(y + 1, "Games for good company", Ink.FAINT);
        column.centre(y + 3, Text.clip("Welcome, " + stage.welcome().player().name() + ".", column.width()), Ink.BOLD);
    }
}
