package dev.parlour.cli.screen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Choices.Item;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.GameInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** All that is a game's own in the full-screen client. One instance lasts as long as the program. */
public interface Dress {

    /** The lines that any game's menu has. */
    record Usual(List<Item> ways, Item rules, Item back) {}

    /** Makes the screen for one game. */
    GameScreen screen(Controls controls);

    /** Says in a sentence what the game is. */
    default String blurb() {
        return "";
    }

    /** Draws the picture beside the game's menu, on 48 columns by 21 rows at least. */
    default void drawCover(Canvas canvas, Stage stage, GameInfo game) {
        Canvas cover = canvas.middle(44, 14);
        cover.write(0, 0, game.title(), Ink.ACCENT.bold());
        cover.paragraph(2, Objects.requireNonNullElse(game.rules(), ""), Ink.PLAIN);
    }

    /** Gives the game's menu. */
    default List<Item> menu(Stage stage, GameInfo game, Usual usual) {
        List<Item> items = new ArrayList<>(usual.ways());
        items.addAll(List.of(usual.rules(), usual.back()));
        return items;
    }

    /** Asks for the options that are not yet among those {@code given}, and hands on all of them, as typed. */
    default void chooseOptions(
            Stage stage,
            GameInfo game,
            boolean againstBot,
            Map<String, String> given,
            Consumer<Map<String, String>> chosen) {
        String option = game.choices().keySet().stream()
                .filter(name -> !given.containsKey(name))
                .findFirst()
                .orElse(null);
        if (option == null) {
            chosen.accept(given);
            return;
        }
        List<Item> items = new ArrayList<>();
        for (String word : game.choices().getOrDefault(option, List.of())) {
            Map<String, String> more = new LinkedHashMap<>(given);
            more.put(option, word);
            items.add(new Item(
                    Wording.label(word),
                    explain(option, word),
                    () -> chooseOptions(stage, game, againstBot, more, chosen)));
        }
        stage.open(new MenuPage(game.title(), "Which " + option + "?", items));
    }

    /** Says what one value of an option means. */
    default String explain(String option, String word) {
        return "";
    }
}
