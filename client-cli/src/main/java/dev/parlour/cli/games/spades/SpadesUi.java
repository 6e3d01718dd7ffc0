package dev.parlour.cli.games.spades;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.protocol.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Spades' cover, and its questions about the length of a game and of a turn. */
public final class SpadesUi implements GameUi {
    private record Choice(String label, String note, String option, int value) {}

    private static final List<Choice> LENGTHS = List.of(
            new Choice("To 300 points", "The usual game, of about five hands.", "target", 300),
            new Choice("To 500 points", "A long game, in which bags tell.", "target", 500),
            new Choice("One hand", "Thirteen tricks, in a few minutes.", "hands", 1),
            new Choice("Four hands", "Everyone deals once, unless a side reaches 300 sooner.", "hands", 4));

    private static final String TIME_UP = "After that, a safe bid or card is played for you.";
    private static final List<Choice> TURNS = List.of(
            new Choice("30 seconds", TIME_UP, "turnSeconds", 30),
            new Choice("15 seconds", TIME_UP, "turnSeconds", 15),
            new Choice("2 minutes", TIME_UP, "turnSeconds", 120),
            new Choice("No limit", "Only the room's own limits apply.", "turnSeconds", 0));

    private static final List<String> SPADE = """
                   ▄█▄
                 ▄█████▄
              ▄▄█████████▄▄
            ▄███████████████▄
            █████████████████
            ▀██████▀█▀██████▀
              ▀▀▀▀ ▄█▄ ▀▀▀▀
                 ▄█████▄
            """.lines().toList();

    private static final List<String> SPADE_IN_ASCII = """
                    .
                  .' '.
               .-'     '-.
             .'           '.
            (               )
             '.___.' '.___.'
                   / \\
                  /___\\
            """.lines().toList();

    private static final List<String> COVER_CARDS = List.of("TS", "JS", "QS", "KS", "AS");

    @Override
    public Dialogue dialogue() {
        return new SpadesDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new SpadesScreen(controls);
    }

    @Override
    public String summary() {
        return "Cards for two partnerships: bid your tricks, then take them.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle(37, SPADE.size() + 10);
        int y = cover.centre(0, canvas.unicode() ? SPADE : SPADE_IN_ASCII, TextStyle.ACCENT) + 1;
        for (int at = 0; at < COVER_CARDS.size(); at++) {
            int drop = Math.abs(at - 2) / 2;
            CardPicture.draw(
                    cover, 4 + (at * (CardPicture.WIDTH + 1)), y + drop, COVER_CARDS.get(at), CardPicture.Look.NORMAL);
        }
        cover.centre(y + 6, "S P A D E S", TextStyle.BOLD);
        cover.centre(y + 8, "Bid boldly, and trust your partner.", TextStyle.FAINT);
    }

    @Override
    public void chooseOptions(
            PageContext context,
            GameInfo game,
            boolean againstBot,
            Map<String, String> given,
            Consumer<Map<String, String>> chosen) {
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(given);
        boolean hasLength = options.containsKey("target") || options.containsKey("hands");
        // A lone person among bots is never timed.
        if (hasLength && (againstBot || options.containsKey("turnSeconds"))) {
            chosen.accept(given);
            return;
        }
        List<Item> items = new ArrayList<>();
        for (Choice choice : hasLength ? TURNS : LENGTHS) {
            Map<String, String> more = new TreeMap<>(given);
            more.put(choice.option(), Integer.toString(choice.value()));
            items.add(new Item(
                    choice.label(), choice.note(), () -> chooseOptions(context, game, againstBot, more, chosen)));
        }
        context.open(new MenuPage(game.title(), hasLength ? "How long for a turn?" : "How long a game?", items));
    }
}
