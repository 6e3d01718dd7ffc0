package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.ReadingPage;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.games.battleship.Board;
import dev.parlour.protocol.GameInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Battleship's cover, menu and screen. */
public final class BattleshipUi implements GameUi {

    private static final List<String> SKULL = """
               _.-----._
             .'         '.
            /             \\
            |  .-.   .-.  |
            | (###) (###) |
             \\ `-' ^ `-' /
              `-.     .-'
                |'|'|'|
                `-----'
            """.lines().toList();

    private static final List<String> SWORDS = """
            \\`-._                     _.-'/
             `-._`-._             _.-'_.-'
                 `-._`-._     _.-'_.-'
                     `-._`-.-'_.-'
                 \\   _.-'_.-._`-._   /
                 _\\-'_.-'     `-._`-/_
             O=='  \\'             `/  `==O
            """.lines().toList();

    @Override
    public Dialogue dialogue() {
        return new BattleshipDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new BattleshipScreen(controls);
    }

    @Override
    public String summary() {
        return "Defend Calico Jack's fleet from the pirate hunter.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle(canvas.width(), SKULL.size() + SWORDS.size() + 4);
        int y = cover.centre(cover.centre(0, SKULL, TextStyle.BOLD), SWORDS, TextStyle.ACCENT);
        cover.centre(y + 1, "B A T T L E S H I P", TextStyle.ACCENT.bold());
        cover.centre(y + 2, BattleshipText.TEXT.title(), TextStyle.PLAIN);
        cover.centre(y + 3, BattleshipText.TEXT.dateline(), TextStyle.FAINT);
    }

    @Override
    public List<Item> menu(PageContext context, GameInfo game, StandardItems standard) {
        String text = BattleshipText.TEXT.dateline() + ". " + String.join("\n\n", BattleshipText.TEXT.story()) + "\n\n"
                + BattleshipText.INSTRUCTIONS;
        Runnable read = () -> context.open(new ReadingPage(context, game.title() + " · Story and instructions", text));
        List<Item> items = new ArrayList<>(standard.play());
        items.add(new Item("Story and instructions", "Who is out there in the dark, and how to sink him.", read));
        items.add(standard.back());
        return items;
    }

    @Override
    public String describeOption(String option, String word) {
        return Arrays.stream(Board.values())
                .filter(board -> board.name().equalsIgnoreCase(word))
                .map(board -> board.size() + " by " + board.size() + " cells, with "
                        + board.fleet().size() + " ships a side: "
                        + board.fleet().stream()
                                .map(ship -> ship.name() + " (" + ship.length() + ")")
                                .collect(Collectors.joining(", "))
                        + ".")
                .findFirst()
                .orElse("");
    }
}
