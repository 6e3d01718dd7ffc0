package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.games.shootout.Club;
import dev.parlour.games.shootout.Rosters;
import dev.parlour.games.shootout.Shootout;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Football Shootout's cover and menu, and the clubs that a bot may field for as long as the program runs. */
public final class ShootoutUi implements GameUi {
    private static final String ROSTERS = "rosters";
    private static final String CLUB = "club";
    private static final List<String> GOALMOUTH = """
               ._____________________________.
               |\\ . . . . . . . . . . . . . /|
               | | . . . .  \\o/  . . . . . | |
               | |. . . . .  |  . . . . . .| |
            ___|/___________/_\\_____________\\|___
            """.lines().toList();

    private final TeamPicker.Draft draft = new TeamPicker.Draft();
    private final String rosters = Long.toString(new Random().nextLong(Shootout.Options.MAX_ROSTERS));

    @Override
    public Dialogue dialogue() {
        return new ShootoutDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new ShootoutScreen(controls, draft);
    }

    @Override
    public String summary() {
        return "Pick five legends, and outguess the other side over five phases.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle(canvas.width(), 17);
        cover.centre(0, "F  O  O  T  B  A  L  L", TextStyle.GOOD.bold());
        int y = cover.centre(LargeText.TITLE.draw(cover, 2, TextStyle.ACCENT) + 1, GOALMOUTH, TextStyle.GOOD);
        cover.centre(y + 1, "●", TextStyle.BOLD);
        String name = TextWidth.clip(context.welcome().player().name(), cover.width() - 20);
        cover.centre(y + 3, ShootoutText.greeting(name), TextStyle.BOLD);
    }

    @Override
    public List<Item> menu(PageContext context, GameInfo game, StandardItems standard) {
        return List.of(
                standard.rules(),
                new Item(
                        "View teams",
                        "The four clubs, and your ten legends.",
                        () -> show(context, game, rosters, null)),
                new Item(
                        "Play",
                        "Against a club, a friend or whoever is looking.",
                        () -> context.open(new MenuPage(game.title(), "How will you play?", standard.play()))),
                new Item("Exit", "Back to the other games.", standard.back().action()));
    }

    @Override
    public void chooseOptions(
            PageContext context,
            GameInfo game,
            boolean againstBot,
            Map<String, String> given,
            Consumer<Map<String, String>> chosen) {
        // The queue pairs only equal options, and only a bot fields a club.
        if (!againstBot) {
            chosen.accept(given);
            return;
        }
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(given);
        String number = options.computeIfAbsent(ROSTERS, absent -> rosters);
        if (options.containsKey(CLUB)) {
            chosen.accept(options);
        } else {
            show(context, game, number, club -> {
                options.put(CLUB, Codec.word(club));
                chosen.accept(options);
            });
        }
    }

    private static void show(PageContext context, GameInfo game, String number, @Nullable Consumer<Club> chosen) {
        TeamsPage page = new TeamsPage(context, game.title(), chosen);
        context.open(page);
        context.fetch(
                api -> api.describe(game.id(), Map.of(ROSTERS, number)),
                found -> page.show(Objects.requireNonNull(found.details()).as(Rosters.class)));
    }
}
