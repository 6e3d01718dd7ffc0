package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.ReadingPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One game's menu, and the questions that are asked before a room is created. */
final class GameMenu {

    private static final List<TimeControl> LIVE_CLOCKS =
            List.of(new TimeControl(180, 2), new TimeControl(300, 3), new TimeControl(600, 5));
    private static final TimeControl DAILY = TimeControl.ofPerMove(86_400);

    private final PageContext context;
    private final OpenRooms rooms;
    private final RoomEntry roomEntry;
    private final GameInfo game;
    private final GameUi gameUi;
    private final PlayChoices choices;
    private final Page page;

    GameMenu(PageContext context, OpenRooms rooms, GameInfo game, PlayChoices choices) {
        this.context = context;
        this.rooms = rooms;
        roomEntry = new RoomEntry(context, rooms);
        this.game = game;
        gameUi = rooms.gameUi(game.id());
        this.choices = choices;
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
            context.fetch(api -> api.listings(unfinished), this::offerToResume);
        }
    }

    private void offerToResume(List<Listing> rooms) {
        if (!context.top().equals(page)) {
            return;
        }
        List<Item> answers = new ArrayList<>();
        try {
            rooms.stream()
                    .filter(room -> room.status() != RoomStatus.OVER)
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
        ask("You have an unfinished game.", answers);
    }

    private void startAnew() {
        if (choices.bot() != null) {
            playBot();
        } else if (choices.invite()) {
            invite();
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
        Runnable publicRooms = () -> new PublicRoomsPage(context, roomEntry, game, page).open();
        if (game.dropIn()) {
            modes.add(new Item("Start an open world", "Anyone can find it and join in.", this::openToAll));
            modes.add(new Item("Visit a world", "Join or watch somebody else's.", publicRooms));
        } else {
            modes.add(new Item("Watch", "Games in play, or a room by its code.", publicRooms));
            modes.add(new Item(
                    "Leaderboards", "Ratings and high scores.", new LeaderboardPage(context, roomEntry, game)::open));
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
        read(typed, options -> create(options, null, Objects.requireNonNullElse(choices.bot(), quick.level()), null));
    }

    private void playBot() {
        withOptions(
                true, options -> withLevel(level -> withSeat(seat -> create(options, choices.clock(), level, seat))));
    }

    void invite() {
        withOptions(false, options -> withClock(clock -> withSeat(seat -> create(options, clock, null, seat))));
    }

    private void openToAll() {
        withOptions(false, options -> {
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
                typed -> read(
                        typed,
                        options -> withClock(clock -> {
                            QueuePage waiting = new QueuePage(
                                    context,
                                    game,
                                    rooms,
                                    page,
                                    isTable(game) ? new BotsInFreeSeats() : new BotInstead(typed));
                            context.open(waiting);
                            waiting.queue(new ClientMessage.Queue(game.id(), options, clock, null));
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
        public void accept(ClientMessage.Queue terms, QueuePage waiting) {
            context.back();
            gameUi.chooseOptions(
                    context,
                    game,
                    true,
                    chosen,
                    typed -> read(typed, options -> withLevel(level -> create(options, terms.clock(), level, null))));
        }
    }

    /** Stays in the queue, and takes up the server's offer to fill the table. */
    private final class BotsInFreeSeats implements QueuePage.BotOffer {
        @Override
        public boolean isOpen(long waitedMillis) {
            return rooms.areBotsOffered();
        }

        @Override
        public void accept(ClientMessage.Queue terms, QueuePage waiting) {
            withLevel(level -> {
                context.backTo(waiting);
                waiting.queue(
                        new ClientMessage.Queue(terms.game(), terms.options(), terms.clock(), terms.rated(), level));
            });
        }
    }

    private void create(Payload options, @Nullable TimeControl clock, @Nullable Level bot, @Nullable Integer seat) {
        context.backTo(page);
        rooms.enter(
                new ClientMessage.Create(
                        game.id(), options, clock, bot, seat, null, null, bot == null ? choices.bots() : null),
                page);
    }

    private void withOptions(boolean againstBot, Consumer<Payload> next) {
        gameUi.chooseOptions(context, game, againstBot, choices.options(), typed -> read(typed, next));
    }

    private void read(Map<String, String> typed, Consumer<Payload> next) {
        try {
            next.accept(GameOptionParser.read(game, typed));
        } catch (BadJsonException e) {
            context.say(e.getMessage());
        }
    }

    private void withLevel(Consumer<Level> next) {
        if (choices.bot() != null) {
            next.accept(choices.bot());
            return;
        }
        ask(
                "How strong a bot?",
                game.bots().stream()
                        .map(level ->
                                new Item(RoomText.label(Codec.word(level)), describe(level), () -> next.accept(level)))
                        .toList());
    }

    private static String describe(Level level) {
        return switch (level) {
            case EASY -> "Good for learning the game.";
            case NORMAL -> "A fair fight.";
            case HARD -> "It means to win.";
        };
    }

    private void withClock(Consumer<@Nullable TimeControl> next) {
        if (choices.clock() != null || game.dropIn() || Boolean.TRUE.equals(game.realTime())) {
            next.accept(choices.clock());
            return;
        }
        List<Item> answers = new ArrayList<>();
        answers.add(new Item("No clock", TimeText.limits(context.welcome().limits()), () -> next.accept(null)));
        LIVE_CLOCKS.forEach(
                clock -> answers.add(new Item(TimeText.clock(clock), awayLimit(), () -> next.accept(clock))));
        answers.add(new Item(
                TimeText.clock(DAILY),
                "Unused time does not add up. Come and go as you like.",
                () -> next.accept(DAILY)));
        ask("How much time each?", answers);
    }

    /** The server allows longer for a longer clock, and the room will state exactly how long. */
    private String awayLimit() {
        TimeLimits limits = context.welcome().limits();
        return limits == null || limits.away() == null
                ? ""
                : "A player may be away for at least " + TimeText.span(limits.away()) + ", while their clock runs.";
    }

    private void withSeat(Consumer<@Nullable Integer> next) {
        List<String> sides = GameUis.dialogue(game.id()).sides();
        if (sides.isEmpty() || choices.side() != null || choices.seatNumber() != null) {
            next.accept(choices.seat(sides));
            return;
        }
        ask(
                "Which side will you take?",
                IntStream.range(0, sides.size())
                        .mapToObj(seat -> new Item(RoomText.label(sides.get(seat)), () -> next.accept(seat)))
                        .toList());
    }

    private void ask(String question, List<Item> answers) {
        context.open(new MenuPage(game.title(), question, answers));
    }
}
