package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.options.BotStrengths;
import dev.parlour.cli.options.ClockParser;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.options.SeatChoice;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.QuestionPage;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions about a new game's terms. Each is skipped if the command line has answered it. */
final class TermsMenus {
    /** What was chosen for a game against a bot. */
    record BotGame(Payload options, @Nullable TimeControl clock, Level level) {}

    private final PageContext context;
    private final GameInfo game;
    private final GameUi gameUi;
    private final PlayChoices choices;
    private final SavedClock savedClock;

    /** The clock against a bot. It is a line in the menu of levels, so that a game without one takes no more keys. */
    private @Nullable TimeControl botClock;

    TermsMenus(PageContext context, GameInfo game, GameUi gameUi, PlayChoices choices, SavedClock savedClock) {
        this.context = context;
        this.game = game;
        this.gameUi = gameUi;
        this.choices = choices;
        this.savedClock = savedClock;
        botClock = choices.clock();
    }

    /** Asks for the options of a game between people. */
    void withOptions(Consumer<Payload> next) {
        gameUi.chooseOptions(context, game, false, choices.options(), typed -> read(typed, next));
    }

    void read(Map<String, String> typed, Consumer<Payload> next) {
        try {
            next.accept(GameOptionParser.read(game, typed));
        } catch (BadJsonException e) {
            context.say(e.getMessage());
        }
    }

    /** Asks for the options that are not {@code given}, and for the bot, with the choice of another clock. */
    void withBot(Map<String, String> given, Consumer<BotGame> next) {
        gameUi.chooseOptions(
                context,
                game,
                true,
                given,
                typed -> read(typed, options -> {
                    Consumer<Level> start = level -> next.accept(new BotGame(options, botClock, level));
                    Optional.ofNullable(choices.bot())
                            .or(() -> BotStrengths.nearestLevel(game, options))
                            .ifPresentOrElse(
                                    start,
                                    () -> context.open(new MenuPage(
                                            game.title(),
                                            "How strong a bot?",
                                            () -> botItems(typed, start, next),
                                            null)));
                }));
    }

    void setBotClock(@Nullable TimeControl clock) {
        botClock = clock;
    }

    private List<Item> botItems(Map<String, String> typed, Consumer<Level> start, Consumer<BotGame> next) {
        List<Item> items = new ArrayList<>(levelItems(start));
        int steps = BotStrengths.steps(game);
        if (steps > 0) {
            items.add(new Item(
                    "By strength, 1 to " + steps,
                    "Finer steps than the three levels.",
                    () -> askForStrength(typed, next)));
        }
        if (SavedClock.suits(game)) {
            Page levels = context.top();
            items.add(new Item(
                    "Clock: " + TimeText.clock(botClock),
                    "Choose another clock for this game.",
                    () -> askForClock(false, clock -> {
                        botClock = clock;
                        context.backTo(levels);
                    })));
        }
        return items;
    }

    private void askForStrength(Map<String, String> typed, Consumer<BotGame> next) {
        List<Item> items = new ArrayList<>();
        for (int strength = 1; strength <= BotStrengths.steps(game); strength++) {
            Map<String, String> more = new LinkedHashMap<>(typed);
            more.put(BotStrengths.OPTION, Integer.toString(strength));
            items.add(new Item(BotStrengths.label(game, strength), () -> withBot(more, next)));
        }
        ask("Which strength?", items);
    }

    /** Asks for a level alone. */
    void withLevel(Consumer<Level> next) {
        if (choices.bot() != null) {
            next.accept(choices.bot());
        } else {
            ask("How strong a bot?", levelItems(next));
        }
    }

    private List<Item> levelItems(Consumer<Level> next) {
        return game.bots().stream()
                .map(level -> new Item(RoomText.label(Codec.word(level)), describe(level), () -> next.accept(level)))
                .toList();
    }

    private static String describe(Level level) {
        return switch (level) {
            case EASY -> "Good for learning the game.";
            case NORMAL -> "A fair fight.";
            case HARD -> "It means to win.";
        };
    }

    /** Asks for the clock of a game between people. */
    void withClock(Consumer<@Nullable TimeControl> next) {
        if (choices.clock() != null || !SavedClock.suits(game)) {
            next.accept(choices.clock());
        } else {
            askForClock(true, next);
        }
    }

    private void askForClock(boolean withPeople, Consumer<@Nullable TimeControl> next) {
        List<Item> answers = new ArrayList<>();
        answers.add(new Item(
                "No clock", withPeople ? TimeText.limits(context.welcome().limits()) : "", () -> next.accept(null)));
        for (TimeControl clock : savedClock.offered()) {
            answers.add(new Item(TimeText.clock(clock), withPeople ? describe(clock) : "", () -> next.accept(clock)));
        }
        answers.add(new Item(
                "Your own",
                "Type any clock. It is kept in this menu.",
                () -> context.open(new QuestionPage(
                        game.title(),
                        ClockParser.QUESTION,
                        typed -> readClock(typed).ifPresent(next)))));
        ask("How much time each?", answers);
    }

    private Optional<TimeControl> readClock(String typed) {
        try {
            return Optional.of(savedClock.parseAndSave(typed));
        } catch (IllegalArgumentException e) {
            context.say(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** The server allows longer away for a longer clock, and the room will state exactly how long. */
    private String describe(TimeControl clock) {
        if (RoomTracker.isCorrespondence(clock)) {
            return (clock.perMove() == null ? "" : "Unused time does not add up. ") + "Come and go as you like.";
        }
        TimeLimits limits = context.welcome().limits();
        return limits == null || limits.away() == null
                ? ""
                : "A player may be away for at least " + TimeText.span(limits.away()) + ", while their clock runs.";
    }

    void withSeat(Consumer<SeatChoice> next) {
        List<String> sides = sides();
        Optional<SeatChoice> given = choices.seatAmong(sides);
        if (sides.isEmpty() || given.isPresent()) {
            next.accept(given.orElse(SeatChoice.ANY));
            return;
        }
        ask(
                "Which side will you take?",
                SeatChoice.words(sides).stream()
                        .map(word -> new Item(
                                RoomText.label(word),
                                () -> SeatChoice.named(word, sides).ifPresent(next)))
                        .toList());
    }

    /** Asks for all the terms of a challenge to a player. */
    void withChallenge(String player, Consumer<ClientMessage.Challenge> next) {
        withOptions(options -> withClock(clock -> {
            Runnable rated = () -> next.accept(SeatChoice.ANY.challenge(player, game, options, clock, true));
            Runnable unrated = () -> withSeat(seat -> next.accept(seat.challenge(player, game, options, clock, false)));
            if (choices.rated()) {
                rated.run();
            } else if (choices.seatAmong(sides()).filter(seat -> !seat.random()).isPresent()) {
                unrated.run();
            } else {
                ask(
                        "Rated or not?",
                        List.of(
                                new Item("Unrated", "No rating changes.", unrated),
                                new Item("Rated", "It counts for both ratings, and the seats are drawn.", rated)));
            }
        }));
    }

    private List<String> sides() {
        return GameUis.dialogue(game.id()).sides();
    }

    private void ask(String question, List<Item> answers) {
        context.open(new MenuPage(game.title(), question, answers));
    }
}
