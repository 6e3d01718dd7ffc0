package dev.parlour.cli.screen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** A game's whole terminal interface, plain and full-screen. An instance may outlive many rooms. */
public interface GameUi {

    /** The items that every game's menu has. {@code play} holds one for each way to play. */
    record StandardItems(List<Item> play, Item rules, Item back) {}

    /** A game against bots that starts with no questions. Its options are as a person would type them. */
    record QuickStart(String label, String note, Map<String, String> options, Level level) {}

    /** Creates the line-by-line interface for one room. */
    Dialogue dialogue();

    /** Creates the full-screen interface for one room. */
    GameScreen screen(GameControls controls);

    /** Says in a sentence what the game is. */
    default String summary() {
        return "";
    }

    /** Draws the picture beside the game's menu, on 48 columns by 21 rows at least. */
    default void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle(44, 14);
        cover.write(0, 0, game.title(), TextStyle.ACCENT.bold());
        cover.paragraph(2, Objects.requireNonNullElse(game.rules(), ""), TextStyle.PLAIN);
    }

    /** Gives the game to put first in the menu, if there is one. */
    default Optional<QuickStart> quickStart() {
        return Optional.empty();
    }

    /** Gives the game's menu. */
    default List<Item> menu(PageContext context, GameInfo game, StandardItems standard) {
        List<Item> items = new ArrayList<>(standard.play());
        items.addAll(List.of(standard.rules(), standard.back()));
        return items;
    }

    /** Asks for the options that are not among those {@code given}, and passes them all to {@code chosen} as text. */
    default void chooseOptions(
            PageContext context,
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
                    RoomText.label(word),
                    describeOption(option, word),
                    () -> chooseOptions(context, game, againstBot, more, chosen)));
        }
        context.open(new MenuPage(game.title(), "Which " + option + "?", items));
    }

    /** Says what one value of an option means. */
    default String describeOption(String option, String word) {
        return "";
    }
}
