package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.challenge.BlockChange;
import dev.parlour.cli.challenge.ChallengeText;
import dev.parlour.cli.challenge.OpenChallenges;
import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.page.AccountActions;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.QuestionPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The menus for challenging a player, answering a challenge, and blocking. */
final class ChallengeMenus {
    private static final String TITLE = "Challenges";
    private static final Set<String> WRONG_NAME = Set.of("yourself", "no_such_player", "ambiguous");

    private final PageContext context;
    private final OpenRooms rooms;
    private final Page home;
    private final SavedClock savedClock;
    private @Nullable Page shown;

    ChallengeMenus(PageContext context, OpenRooms rooms, Page home, SavedClock savedClock) {
        this.context = context;
        this.rooms = rooms;
        this.home = home;
        this.savedClock = savedClock;
        rooms.challenges().onShow(this::show);
    }

    private OpenChallenges challenges() {
        return rooms.challenges().current();
    }

    Item item() {
        int waiting = challenges().received().size();
        return new Item(
                TITLE + (waiting == 0 ? "" : " (" + waiting + ")"),
                "Challenge a player by name, or answer one.",
                () -> {
                    challenges().refresh(() -> {});
                    context.open(new MenuPage(TITLE, TITLE, this::items, null));
                });
    }

    /** The lines that come and go are last, so that the others keep their numbers. */
    private List<Item> items() {
        Welcome welcome = context.welcome();
        List<Item> items = new ArrayList<>();
        items.add(new Item(
                "Challenge a player",
                "A recent opponent, or any registered player.",
                () -> choosePlayer(this::chooseGame)));
        if (!welcome.player().guest()) {
            items.add(new Item(
                    "Blocked players",
                    "Those who cannot challenge you.",
                    () -> context.open(new MenuPage(TITLE, "Blocked players", this::blockedItems, null))));
        }
        for (Challenge each : challenges().received()) {
            items.add(new Item(ChallengeText.from(each, welcome), ChallengeText.terms(each), () -> show(each)));
        }
        for (Challenge each : challenges().listed().sent()) {
            items.add(new Item(ChallengeText.to(each, welcome), ChallengeText.terms(each), () -> showSent(each)));
        }
        return items;
    }

    /** Asks whom to challenge, and passes on their {@link Opponents#id}. */
    void choosePlayer(Consumer<String> next) {
        Page from = context.top();
        Player self = context.welcome().player();
        AccountActions account = context.account();
        context.fetch(api -> Opponents.recent(api, self, account.seats()), recent -> {
            if (!context.top().equals(from)) {
                return;
            }
            if (recent.isEmpty()) {
                askForName(next);
                return;
            }
            List<Item> items = new ArrayList<>(List.of(new Item("Type a name", () -> askForName(next))));
            recent.forEach(player -> items.add(new Item(
                    PlayerLabels.name(player), "A recent opponent.", () -> next.accept(Opponents.id(player)))));
            context.open(new MenuPage(TITLE, "Whom will you challenge?", items));
        });
    }

    private void askForName(Consumer<String> next) {
        context.open(new QuestionPage(TITLE, "What is the registered player's name?", typed -> {
            if (!typed.isEmpty()) {
                next.accept(typed);
            }
        }));
    }

    private void chooseGame(String player) {
        context.open(new MenuPage(
                TITLE,
                "To which game?",
                context.welcome().games().stream()
                        .filter(Opponents::suits)
                        .map(game -> new Item(
                                game.title(),
                                () -> challenge(
                                        player,
                                        new TermsMenus(
                                                context, game, rooms.gameUi(game.id()), PlayChoices.NONE, savedClock),
                                        home)))
                        .toList()));
    }

    /** Asks for the terms and sends the challenge. Its room takes the place of the pages above {@code from}. */
    void challenge(String player, TermsMenus terms, Page from) {
        terms.withChallenge(player, request -> send(request, from));
    }

    /** A wrong name is asked for again, so that the terms need not be. */
    private void send(ClientMessage.Challenge request, Page from) {
        context.backTo(from);
        rooms.enter(request, from, why -> {
            if (context.top().equals(from) && isWrongName(why)) {
                askForName(name -> send(addressedTo(name, request), from));
            }
            context.sayRefusal(why);
        });
    }

    private static boolean isWrongName(ClientException why) {
        return why.refusal().map(Failure::reason).filter(WRONG_NAME::contains).isPresent();
    }

    private static ClientMessage.Challenge addressedTo(String player, ClientMessage.Challenge was) {
        return new ClientMessage.Challenge(
                player, was.game(), was.options(), was.clock(), was.rated(), was.seat(), null);
    }

    /** The cursor starts on a line that does nothing, since the page may open under the player's fingers. */
    private void show(Challenge challenge) {
        if (shown != null && context.top().equals(shown)) {
            context.back();
        }
        String terms = ChallengeText.terms(challenge);
        String whom = ChallengeText.whomToBlock(challenge.from());
        String room = challenge.room();
        shown = new MenuPage(
                TITLE,
                ChallengeText.heading(challenge, context.welcome()),
                List.of(
                        new Item("Decide later", terms, context::back),
                        new Item("Accept", terms, () -> accept(challenge)),
                        new Item(
                                "Decline",
                                terms,
                                () -> turnDown(room, new ClientMessage.Leave(room), ChallengeText.declined(challenge))),
                        new Item(
                                "Block " + whom,
                                "This declines it too. Challenges › Blocked players lifts a block.",
                                () -> turnDown(
                                        room,
                                        new ClientMessage.Block(null, room, null, null),
                                        ChallengeText.blocked(whom)))));
        context.open(shown);
    }

    private void accept(Challenge challenge) {
        context.back();
        if (challenges().received(challenge.room()).isPresent()) {
            rooms.enter(new ClientMessage.Join(challenge.room()), home);
        } else {
            context.say(ChallengeText.withdrawn(challenge));
        }
    }

    private void turnDown(String room, ClientMessage request, String done) {
        context.back();
        challenges().closed(room);
        context.ask(request, answer -> challenges().refresh(() -> context.say(done)), why -> {
            challenges().stillOpen(room);
            context.sayRefusal(why);
        });
    }

    private void showSent(Challenge challenge) {
        String terms = ChallengeText.terms(challenge);
        Runnable cancel =
                () -> turnDown(challenge.room(), new ClientMessage.Leave(challenge.room()), ChallengeText.CANCELLED);
        context.open(new MenuPage(
                TITLE,
                ChallengeText.to(challenge, context.welcome()),
                List.of(
                        new Item(
                                "Wait in its room",
                                terms,
                                () -> rooms.enter(new ClientMessage.Join(challenge.room()), home)),
                        new Item("Cancel the challenge", terms, cancel))));
    }

    private List<Item> blockedItems() {
        List<Item> items = new ArrayList<>();
        items.add(new Item("Block a player", "By their registered name.", () -> {
            Page list = context.top();
            askForName(name -> change(new BlockChange(name, name, true), list));
        }));
        for (BlockChange change : BlockChange.offered(challenges().listed())) {
            items.add(new Item(change.label(), () -> change(change, context.top())));
        }
        return items;
    }

    private void change(BlockChange change, Page list) {
        context.ask(
                change.request(),
                answer -> {
                    challenges().update(answer);
                    context.backTo(list);
                    context.say(change.done());
                },
                context::sayRefusal);
    }
}
