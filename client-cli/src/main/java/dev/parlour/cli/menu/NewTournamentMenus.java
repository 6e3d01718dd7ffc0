package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.options.BotStrengths;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.QuestionPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.Tournament.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions that create a tournament. The last page has the settings that most leave as they are. */
final class NewTournamentMenus {
    private static final String TITLE = "New tournament";

    private final PageContext context;
    private final OpenRooms rooms;
    private final SavedClock savedClock;
    private final Consumer<String> created;

    /** Takes the action that shows a new tournament, given its code. */
    NewTournamentMenus(PageContext context, OpenRooms rooms, SavedClock savedClock, Consumer<String> created) {
        this.context = context;
        this.rooms = rooms;
        this.savedClock = savedClock;
        this.created = created;
    }

    void start() {
        if (context.welcome().player().guest()) {
            context.say("Register or log in first, under Name and account.");
            return;
        }
        context.open(new MenuPage(
                TITLE,
                "Which game?",
                context.welcome().games().stream()
                        .filter(Opponents::suits)
                        .map(game -> new Item(game.title(), () -> askForTerms(game)))
                        .toList()));
    }

    private void askForTerms(GameInfo game) {
        var terms = new TermsMenus(context, game, rooms.gameUi(game.id()), PlayChoices.NONE, savedClock);
        terms.withOptions(options -> terms.withClock(clock -> context.open(new MenuPage(
                TITLE,
                "How are the entrants paired?",
                List.of(
                        new Item(
                                "Round robin",
                                "Everyone meets everyone, from both seats. For 2 to 32.",
                                () -> context.open(new Draft(game, options, clock, Format.ROUND_ROBIN).page)),
                        new Item(
                                "Swiss",
                                "A few rounds, each between those with like scores. For 3 to 256.",
                                () -> context.open(new Draft(game, options, clock, Format.SWISS).page)))))));
    }

    /** A tournament that is yet to be created. It stays open after a refusal, so that nothing has to be typed again. */
    private final class Draft {
        private final GameInfo game;
        private final Payload options;
        private final @Nullable TimeControl clock;
        private final Format format;
        private final Page page = new MenuPage(TITLE, "Create it, or change a setting.", this::items, null);
        private @Nullable String name;
        private @Nullable Integer rounds;
        private boolean rated;
        private boolean listed = true;
        private boolean sending;

        Draft(GameInfo game, Payload options, @Nullable TimeControl clock, Format format) {
            this.game = game;
            this.options = BotStrengths.betweenPeople(game, options);
            this.clock = clock;
            this.format = format;
        }

        private List<Item> items() {
            String terms = game.title() + ", " + TournamentText.format(format) + ". "
                    + RoomText.terms(options, clock, rated) + ".";
            List<Item> items = new ArrayList<>(List.of(
                    new Item("Create the tournament", terms, this::create),
                    new Item(
                            "Name: " + Objects.requireNonNullElse(name, "automatic"),
                            () -> ask("What is it called?", this::setName)),
                    new Item(
                            "Rated: " + (rated ? "yes" : "no"),
                            "Whether its games change ratings.",
                            () -> rated = !rated),
                    new Item(
                            "Listed: " + (listed ? "yes" : "no"),
                            "Whether anyone can find it without its link.",
                            () -> listed = !listed)));
            if (format == Format.SWISS) {
                items.add(new Item(
                        "Rounds: " + (rounds == null ? "to suit the entrants" : rounds),
                        () -> ask("How many rounds? Leave it empty to suit the entrants.", this::setRounds)));
            }
            return items;
        }

        private void ask(String question, Consumer<String> answered) {
            context.open(new QuestionPage(TITLE, question, answered));
        }

        private void setName(String typed) {
            name = typed.isEmpty() ? null : typed;
            context.backTo(page);
        }

        private void setRounds(String typed) {
            try {
                rounds = typed.isEmpty() ? null : Integer.valueOf(typed);
                context.backTo(page);
            } catch (NumberFormatException e) {
                context.say("The rounds are a number, such as 5.");
            }
        }

        private void create() {
            if (sending) {
                return;
            }
            sending = true;
            context.ask(
                    new ClientMessage.CreateTournament(
                            game.id(), format, name, options, clock, rated, rounds, listed, null),
                    answer -> {
                        if (context.isOpen(page)) {
                            created.accept(((Standings) answer).tournament().code());
                        }
                    },
                    why -> {
                        sending = false;
                        context.sayRefusal(why);
                    });
        }
    }
}
