package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.options.BotStrengths;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.options.SeatChoice;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.ReadingPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.TimeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One game's menu, with each way to start a game. */
final class GameMenu {

    private final PageContext context;
    private final OpenRooms rooms;
    private final RoomEntry roomEntry;
    private final GameInfo game;
    private final GameUi gameUi;
    private final PlayChoices choices;
    private final TermsMenus terms;
    private final ChallengeMenus challengeMenus;
    private final Page page;

    GameMenu(
            PageContext context,
            OpenRooms rooms,
            GameInfo game,
            PlayChoices choices,
            ChallengeMenus challengeMenus,
            SavedClock savedClock) {
        this.context = context;
        this.rooms = rooms;
        roomEntry = new RoomEntry(context, rooms);
        this.game = game;
        gameUi = rooms.gameUi(game.id());
        this.choices = choices;
        this.challengeMenus = challengeMenus;
        terms = new TermsMenus(context, game, gameUi, choices, savedClock);
        page = new MenuPage(game.title(), game.title(), this::items, canvas -> gameUi.drawCover(canvas, context, game));
    }

    Page page() {
        return page;
    }

    /** Starts what the command line asked for, after offering to resume any matching game. */
    void followChoices() {
        List<String> unfinished = context.welcome().rooms();
        if (choices.fresh() || unfinished.isEmpty()) {
            startAnew();
        } else {
            rooms.challenges().refresh(() -> context.fetch(api -> api.listings(unfinished), this::offerToResume));
        }
    }

    private void offerToResume(List<Listing> unfinished) {
        if (!context.top().equals(page)) {
            return;
        }
        List<Item> answers = new ArrayList<>();
        try {
            unfinished.stream()
                    .filter(room -> room.status() != RoomStatus.OVER
                            && !rooms.challenges().isOpen(room.room()))
                    .filter(room -> choices.isMetBy(room, game, context.welcome()))
                    .forEach(room -> answers.add(
                            0,
                            new Item(
                                    "Resume " + RoomText.lineUp(room),
                                    RoomText.describe(room),
                                    () -> roomEntry.enter(new ClientMessage.Join(room.room()), page))));
        } catch (BadJsonException e) {
            context.say(e.getMessage());
        }
        if (answers.isEmpty()) {
            startAnew();
            return;
        }
        answers.add(new Item("Start a new game", "The other stays under Your games.", () -> {
            context.back();
            startAnew();
        }));
        context.open(new MenuPage(game.title(), "You have an unfinished game.", answers));
    }

    private void startAnew() {
        if (choices.bot() != null) {
            playBot();
        } else if (choices.invite()) {
            invite();
        } else if (choices.opponent() != null) {
            challenge(choices.opponent());
        }
    }

    private List<Item> items() {
        List<Item> modes = new ArrayList<>();
        gameUi.quickStart().ifPresent(quick -> modes.add(new Item(quick.label(), quick.note(), () -> start(quick))));
        if (!game.bots().isEmpty()) {
            modes.add(new Item(
                    "Play a bot", isTable(game) ? "Bots take all the other seats." : "No waiting.", this::playBot));
        }
        if (game.dropIn()) {
            modes.add(new Item("Start a new world", "Friends can join it by its code.", this::invite));
        } else {
            modes.add(new Item("Quick match", "A rated game against whoever else is looking.", this::queue));
            modes.add(new Item(
                    "Play a friend",
                    isTable(game)
                            ? "You get a link to pass on, and bots can fill the table."
                            : "You get a code and a link to pass on.",
                    this::invite));
        }
        if (Opponents.suits(game)) {
            modes.add(new Item(
                    "Challenge a player",
                    "By name, rated or not.",
                    () -> challengeMenus.choosePlayer(this::challenge)));
        }
        Runnable publicRooms = () -> new PublicRoomsPage(context, roomEntry, game, page).open();
        if (game.dropIn()) {
            modes.add(new Item("Start an open world", "Anyone can find it and join in.", this::openToAll));
            modes.add(new Item("Visit a world", "Join or watch somebody else's.", publicRooms));
        } else {
            modes.add(new Item("Watch", "Games in play, or a room by its code.", publicRooms));
            modes.add(new Item(
                    "Leaderboards",
                    "Ratings and high scores.",
                    new LeaderboardPage(context, roomEntry, game, this::challenge)::open));
        }
        Item rules = new Item(
                "Rules",
                () -> context.open(new ReadingPage(
                        context, game.title() + " · Rules", Objects.requireNonNullElse(game.rules(), ""))));
        return gameUi.menu(context, game, new GameUi.StandardItems(modes, rules, new Item("Back", context::back)));
    }

    private void start(GameUi.QuickStart quick) {
        Map<String, String> typed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        typed.putAll(quick.options());
        typed.putAll(choices.options());
        terms.read(
                typed,
                options -> create(
                        options, null, Objects.requireNonNullElse(choices.bot(), quick.level()), SeatChoice.ANY));
    }

    private void playBot() {
        terms.withBot(
                choices.options(),
                bot -> terms.withSeat(seat -> create(bot.options(), bot.clock(), bot.level(), seat)));
    }

    void invite() {
        terms.withOptions(
                options -> terms.withClock(clock -> terms.withSeat(seat -> create(options, clock, null, seat))));
    }

    private void challenge(String player) {
        challengeMenus.challenge(player, terms, page);
    }

    private void openToAll() {
        terms.withOptions(options -> {
            context.backTo(page);
            rooms.enter(new ClientMessage.Create(game.id(), options, null, null, null, true, null), page);
        });
    }

    private void queue() {
        gameUi.chooseOptions(
                context,
                game,
                false,
                choices.options(),
                typed -> terms.read(
                        typed,
                        options -> terms.withClock(clock -> {
                            QueuePage waiting = new QueuePage(
                                    context,
                                    game,
                                    rooms,
                                    page,
                                    isTable(game) ? new BotsInFreeSeats() : new BotInstead(typed));
                            context.open(waiting);
                            waiting.queue(new ClientMessage.Queue(
                                    game.id(), BotStrengths.betweenPeople(game, options), clock, null));
                        })));
    }

    /** Says whether a game is for more than two with its default options. */
    static boolean isTable(GameInfo game) {
        return game.seats() != null && game.seats() > 2;
    }

    /** Leaves the queue for a game against a bot. It keeps the chosen options, and asks for those that concern a bot. */
    private final class BotInstead implements QueuePage.BotOffer {
        private static final long AFTER_MILLIS = 8_000;

        private final Map<String, String> chosen;

        BotInstead(Map<String, String> chosen) {
            this.chosen = chosen;
        }

        @Override
        public boolean isOpen(long waitedMillis) {
            return !game.bots().isEmpty() && waitedMillis >= AFTER_MILLIS;
        }

        @Override
        public void accept(ClientMessage.Queue queued, QueuePage waiting) {
            context.back();
            terms.setBotClock(queued.clock());
            terms.withBot(chosen, bot -> create(bot.options(), bot.clock(), bot.level(), SeatChoice.ANY));
        }
    }

    /** Stays in the queue, and takes up the server's offer to fill the table. */
    private final class BotsInFreeSeats implements QueuePage.BotOffer {
        @Override
        public boolean isOpen(long waitedMillis) {
            return rooms.areBotsOffered();
        }

        @Override
        public void accept(ClientMessage.Queue queued, QueuePage waiting) {
            terms.withLevel(level -> {
                context.backTo(waiting);
                waiting.queue(new ClientMessage.Queue(
                        queued.game(), queued.options(), queued.clock(), queued.rated(), level));
            });
        }
    }

    private void create(Payload options, @Nullable TimeControl clock, @Nullable Level bot, SeatChoice seat) {
        context.backTo(page);
        rooms.enter(seat.create(game, options, clock, bot, bot == null ? choices.bots() : null), page);
    }
}
