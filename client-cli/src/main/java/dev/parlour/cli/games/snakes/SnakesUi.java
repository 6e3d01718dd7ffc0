package dev.parlour.cli.games.snakes;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.games.snakes.Snakes;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Snakes' cover, its game against three bots, and its questions about the terms of any other. */
public final class SnakesUi implements GameUi {
    private record Answer(String label, String note, String value) {}

    private record Question(String option, String text, List<Answer> answers) {}

    private static final Question BOTS = new Question(
            "players",
            "How many bots?",
            List.of(
                    new Answer("Three", "", "4"),
                    new Answer("One", "A duel.", "2"),
                    new Answer("Seven", "A crowded field.", "8")));

    private static final List<Question> TERMS = List.of(
            new Question(
                    "mode",
                    "Which game?",
                    List.of(
                            new Answer("Last alive", SnakesText.SHARED.goal(Snakes.Mode.LAST_ALIVE), "last_alive"),
                            new Answer(
                                    "Timed",
                                    SnakesText.SHARED.goal(Snakes.Mode.TIMED) + " A crashed snake comes back.",
                                    "timed"))),
            new Question(
                    "edge",
                    "What is at the edges?",
                    List.of(
                            new Answer("Walls", "To meet one is a crash.", "wall"),
                            new Answer("No walls", "A snake that leaves one side comes in at the other.", "wrap"))),
            new Question(
                    "speed",
                    "How fast?",
                    List.of(
                            new Answer("Steady", "10 cells a second.", "10"),
                            new Answer("Slow", "6 cells a second.", "6"),
                            new Answer("Fast", "15 cells a second.", "15"),
                            new Answer("Frantic", "25 cells a second.", "25"))));

    private static final List<String> SNAKE = """
               ▄▄▄▄▄▄▄▄▄▄▄▄        ▄▄▄▄▄▄▄▄▄
              ██▀▀▀▀▀▀▀▀▀▀██      ██▀▀▀▀███▄██──<
              ██          ██      ██     ▀▀▀▀
              ██▄▄▄▄▄     ██      ██
               ▀▀▀▀▀██    ██      ██
                    ██    ██▄▄▄▄▄▄██
            ▄▄▄▄▄▄▄▄██     ▀▀▀▀▀▀▀▀
              ▀▀▀▀▀▀▀
            """.lines().toList();

    @Override
    public Dialogue dialogue() {
        return new SnakesDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new SnakesScreen(controls);
    }

    @Override
    public String summary() {
        return "Up to eight snakes in real time: eat, grow, and do not crash.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle(42, SNAKE.size() + 4);
        int y = cover.write(0, 0, SNAKE, TextStyle.of(36));
        cover.write(39, 1, "●", TextStyle.ACCENT);
        cover.centre(y + 1, "S N A K E S", TextStyle.BOLD);
        cover.centre(y + 3, SnakesText.SHARED.steer(), TextStyle.FAINT);
    }

    @Override
    public Optional<QuickStart> quickStart() {
        return Optional.of(new QuickStart("Play three bots", "It starts at once.", Map.of("players", "4"), Level.EASY));
    }

    @Override
    public void chooseOptions(
            PageContext context,
            GameInfo game,
            boolean againstBot,
            Map<String, String> given,
            Consumer<Map<String, String>> chosen) {
        List<Question> open = new ArrayList<>(againstBot ? List.of(BOTS) : List.of());
        open.addAll(TERMS);
        open.removeIf(
                question -> given.keySet().stream().map(String::strip).anyMatch(question.option()::equalsIgnoreCase));
        if (open.isEmpty()) {
            chosen.accept(given);
            return;
        }
        Question question = open.get(0);
        List<Item> items = new ArrayList<>();
        for (Answer answer : question.answers()) {
            Map<String, String> more = new TreeMap<>(given);
            more.put(question.option(), answer.value());
            items.add(new Item(
                    answer.label(), answer.note(), () -> chooseOptions(context, game, againstBot, more, chosen)));
        }
        context.open(new MenuPage(game.title(), question.text(), items));
    }
}
