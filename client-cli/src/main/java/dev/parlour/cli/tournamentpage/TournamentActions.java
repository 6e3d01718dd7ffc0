package dev.parlour.cli.tournamentpage;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.ReadingPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.EntrantText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.StandingsText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Game;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** All that a player can do on a tournament's page, as menu items that the page's keys also take. */
final class TournamentActions {
    /** An item with a key of its own, and the word for it in the hints. */
    record Shortcut(char key, String hint, Item item) {}

    private final PageContext context;
    private final OpenRooms rooms;
    private final Consumer<String> replay;
    private final TournamentPage page;

    TournamentActions(PageContext context, OpenRooms rooms, Consumer<String> replay, TournamentPage page) {
        this.context = context;
        this.rooms = rooms;
        this.replay = replay;
        this.page = page;
    }

    private Tournament tournament() {
        return page.standings().tournament();
    }

    List<Shortcut> shortcuts() {
        Standings standings = page.standings();
        List<Shortcut> keys = new ArrayList<>();
        if (page.ownGame().isPresent()) {
            keys.add(new Shortcut('G', "your game", new Item("Go to your game", page::goToGame)));
        }
        if (tournament().status() != Status.OPEN) {
            return keys;
        }
        if (!EntrantText.isTakingPart(standings)) {
            Runnable enter = () -> send(new ClientMessage.Enter(page.code(), null));
            keys.add(new Shortcut('E', "enter", new Item("Enter the tournament", enter)));
        }
        if (standings.creator()) {
            if (!levels().isEmpty()) {
                keys.add(new Shortcut('B', "bot", new Item("Add a bot", "Its games are not rated.", this::chooseBot)));
            }
            keys.add(new Shortcut(
                    'S',
                    "start",
                    confirmed(
                            "Start the tournament",
                            "Nobody can enter after the start.",
                            "start",
                            new ClientMessage.StartTournament(page.code()))));
        }
        return keys;
    }

    void openMenu() {
        Standings standings = page.standings();
        List<Item> items = new ArrayList<>(List.of(new Item("Back to the tournament", context::back)));
        items.add(new Item("Links and rules", "Or press ? on the tournament's page.", this::openAbout));
        shortcuts().forEach(shortcut -> items.add(shortcut.item()));
        if (EntrantText.isTakingPart(standings)) {
            String effect = tournament().status() == Status.OPEN
                    ? "You can enter again until the start."
                    : "You lose any game in play, and cannot come back.";
            items.add(confirmed("Withdraw", effect, "withdraw", new ClientMessage.Withdraw(page.code(), null)));
        }
        if (standings.creator() && tournament().status() != Status.OVER) {
            items.add(confirmed(
                    "Cancel the tournament",
                    "It ends for everyone, and so do the games in play.",
                    "cancel it",
                    new ClientMessage.CancelTournament(page.code())));
        }
        context.open(new MenuPage(page.title(), "What would you like to do?", items));
    }

    void openAbout() {
        context.open(new ReadingPage(context, page.title(), TournamentHelp.text(tournament(), context.server())));
    }

    private List<Level> levels() {
        return RoomText.game(context.welcome(), tournament().game())
                .map(GameInfo::bots)
                .orElse(List.of());
    }

    private void chooseBot() {
        context.open(new MenuPage(
                page.title(),
                "How strong a bot?",
                levels().stream()
                        .map(level -> new Item(
                                RoomText.label(Codec.word(level)),
                                () -> send(new ClientMessage.Enter(page.code(), level))))
                        .toList()));
    }

    /** Says what {@link #openEntrant} offers, which may be nothing. */
    String entrantHint(Standing entrant) {
        return StandingsText.hasStarted(tournament()) ? "their games" : mayRemove(entrant) ? "remove" : "";
    }

    private boolean mayRemove(Standing entrant) {
        return page.standings().creator() && tournament().status() != Status.OVER && !EntrantText.hasWithdrawn(entrant);
    }

    void openEntrant(Standing entrant) {
        if (!StandingsText.hasStarted(tournament())) {
            if (mayRemove(entrant)) {
                removal(entrant).action().run();
            }
            return;
        }
        context.open(new MenuPage(page.title(), entrant.name(), () -> entrantItems(entrant), null));
    }

    /** The games come last, so that a new one changes no other line's number. */
    private List<Item> entrantItems(Standing entrant) {
        List<Item> items = new ArrayList<>(List.of(new Item("Back to the tournament", context::back)));
        if (mayRemove(entrant)) {
            items.add(removal(entrant));
        }
        for (Game game : tournament().games()) {
            if (game.entrants().contains(entrant.entrant())) {
                String hint = gameHint(game);
                items.add(new Item(
                        TournamentText.game(tournament(), game),
                        hint.isEmpty() ? "" : "Enter: " + hint,
                        () -> openGame(game)));
            }
        }
        return items;
    }

    private Item removal(Standing entrant) {
        String effect =
                StandingsText.hasStarted(tournament()) ? "They lose any game in play, and cannot come back." : "";
        return confirmed(
                "Remove " + entrant.name(),
                effect,
                "remove",
                new ClientMessage.Withdraw(page.code(), entrant.entrant()));
    }

    /** Says what {@link #openGame} does, which is nothing for a game that was never played. */
    String gameHint(Game game) {
        if (game.result() != null) {
            return wasPlayed(game) ? "replay" : "";
        }
        return isOwn(game) ? "play" : "watch";
    }

    void openGame(Game game) {
        String room = game.room();
        if (isOwn(game)) {
            page.goToGame();
        } else if (room != null && game.result() == null) {
            rooms.enter(new ClientMessage.Watch(room), page);
        } else if (room != null && wasPlayed(game)) {
            replay.accept(room);
        } else {
            context.say("That game was not played.");
        }
    }

    private boolean isOwn(Game game) {
        return page.ownGame().filter(room -> room.equals(game.room())).isPresent();
    }

    private static boolean wasPlayed(Game game) {
        return game.room() != null
                && game.result() != null
                && !Boolean.TRUE.equals(game.result().forfeit());
    }

    /** The cursor starts on "No". */
    private Item confirmed(String label, String effect, String verb, ClientMessage request) {
        List<Item> answers = List.of(
                new Item("No", effect, () -> context.backTo(page)),
                new Item("Yes, " + verb, effect, () -> send(request)));
        return new Item(label, effect, () -> context.open(new MenuPage(page.title(), label + "?", answers)));
    }

    /** The answer reaches the page as every other change does. */
    private void send(ClientMessage request) {
        context.backTo(page);
        context.ask(request, answer -> {}, context::sayRefusal);
    }
}
