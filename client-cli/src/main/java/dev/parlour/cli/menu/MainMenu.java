package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.tournamentpage.OpenTournaments;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import java.util.ArrayList;
import java.util.List;

/** The welcome screen. */
public final class MainMenu {

    private static final List<String> LOGO = """
             ____            _
            |  _ \\ __ _ _ __| | ___  _   _ _ __
            | |_) / _` | '__| |/ _ \\| | | | '__|
            |  __/ (_| | |  | | (_) | |_| | |
            |_|   \\__,_|_|  |_|\\___/ \\__,_|_|
            """.lines().toList();

    private final PageContext context;
    private final OpenRooms rooms;
    private final RoomEntry roomEntry;
    private final SavedClock savedClock;
    private final ChallengeMenus challengeMenus;
    private final OpenTournaments tournaments;
    private final TournamentMenus tournamentMenus;
    private final Runnable quit;
    private final Page home = new MenuPage("Welcome", "What shall we play?", this::items, this::drawWelcome);

    public MainMenu(PageContext context, OpenRooms rooms, SavedClock savedClock, Runnable quit) {
        this.context = context;
        this.rooms = rooms;
        this.quit = quit;
        roomEntry = new RoomEntry(context, rooms);
        this.savedClock = savedClock;
        challengeMenus = new ChallengeMenus(context, rooms, home, savedClock);
        tournaments = new OpenTournaments(context, rooms, roomEntry::replay);
        tournamentMenus = new TournamentMenus(context, rooms, tournaments, savedClock);
        rooms.setTournaments(tournaments);
        rooms.onAnother(game -> {
            context.backTo(home);
            enter(game, PlayChoices.NONE).invite();
        });
    }

    /** Draws the splash screen, which is shown until the server has answered. */
    public static void drawSplash(Canvas canvas) {
        Canvas splash = canvas.middle(canvas.width(), LOGO.size() + 2);
        splash.centre(splash.centre(0, LOGO, TextStyle.ACCENT.bold()) + 1, "Connecting…", TextStyle.FAINT);
    }

    /** Shows the main menu, and then opens whatever the command line asked for. */
    public void open(PlayChoices choices) {
        context.open(home);
        if (choices.entry() instanceof ClientMessage.Watch link
                && context.server().purpose() == ServerAddress.Purpose.REPLAY) {
            roomEntry.replay(link.room());
        } else if (choices.entry() instanceof ClientMessage.Enter entry) {
            tournaments.enter(entry.tournament());
        } else if (choices.entry() instanceof ClientMessage.Follow follow) {
            tournaments.show(follow.tournament(), home);
        } else if (choices.entry() != null) {
            roomEntry.enter(choices.entry(), home);
        } else if (choices.game() != null) {
            enter(GameOptionParser.game(context.welcome().games(), choices.game()), choices)
                    .followChoices();
        }
    }

    private GameMenu enter(GameInfo game, PlayChoices choices) {
        context.account().useGuestName(GameUis.dialogue(game.id()).defaultPlayerName());
        GameMenu menu = new GameMenu(context, rooms, game, choices, challengeMenus, savedClock);
        context.open(menu.page());
        return menu;
    }

    private List<Item> items() {
        List<Item> items = new ArrayList<>(rooms.resumeItems());
        for (GameInfo game : context.welcome().games()) {
            items.add(new Item(game.title(), rooms.gameUi(game.id()).summary(), () -> enter(game, PlayChoices.NONE)));
        }
        items.add(new Item(
                "Join a friend",
                "With the code or the link that they gave you.",
                () -> roomEntry.askForCode("Join a friend", ClientMessage.Join::new, home)));
        items.add(new Item(
                "Your games", "Resume one, or see one again.", new YourGamesPage(context, roomEntry, home)::open));
        items.add(new AccountMenus(context, home).item());
        items.add(challengeMenus.item());
        items.add(tournamentMenus.item());
        items.add(new Item("Quit", quit));
        return items;
    }

    private void drawWelcome(Canvas canvas) {
        Canvas column = canvas.middle(canvas.width(), 11);
        int y = column.centre(0, LOGO, TextStyle.ACCENT.bold());
        column.centre(y + 1, "Games for good company", TextStyle.FAINT);
        column.centre(
                y + 3,
                TextWidth.clip("Welcome, " + context.welcome().player().name() + ".", column.width()),
                TextStyle.BOLD);
    }
}
