package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.ReadingPage;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.ForfeitText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TakebackText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;

/** A room's menu of everything besides moving: offers, resigning, links, help and muting. */
final class RoomActions {

    private static final String KEYS = """
            In any game, Tab opens the chat and / the menu of draws, takebacks, resigning and invitations. < looks \
            back through the moves. Esc goes to the main \
            menu while the game and its clock go on. Ctrl-C quits, and prints the command that brings you back.""";

    private final PageContext context;
    private final GameInfo game;
    private final RoomTracker tracker;
    private final ChatPane chat;
    private final RoomPage page;

    RoomActions(PageContext context, GameInfo game, RoomTracker tracker, ChatPane chat, RoomPage page) {
        this.context = context;
        this.game = game;
        this.tracker = tracker;
        this.chat = chat;
        this.page = page;
    }

    void offer(GameScreen screen) {
        Room room = tracker.room();
        String code = room.room();
        List<Item> items = new ArrayList<>(List.of(new Item("Back to the game", terms(), context::back)));
        if (tracker.isInPlay() && !game.dropIn()) {
            items.addAll(
                    tracker.hasStandIn()
                            ? List.of(request("Take your seat back", new ClientMessage.Join(code)))
                            : offers("draw", room.offers().draw(), accept -> new ClientMessage.Draw(code, accept)));
            if (tracker.isAbortable()) {
                items.add(confirmed(
                        "Abort",
                        "Nobody wins, and no rating changes.",
                        "Call the game off?",
                        new ClientMessage.Abort(code)));
            }
            String effect = ForfeitText.resigning(room, game.afterForfeit(), Objects.requireNonNull(room.seat()));
            items.add(confirmed("Resign", effect, "Give the game up?", new ClientMessage.Resign(code)));
            items.addAll(takebacks());
        } else {
            if (tracker.allowsRematch() && !game.dropIn()) {
                items.addAll(
                        offers("rematch", room.offers().rematch(), accept -> new ClientMessage.Rematch(code, accept)));
            }
            items.add(leaving(room));
        }
        if (page.canLookBack()) {
            items.add(new Item("Look back through the moves", "Or press < in the game.", page::lookBack));
        }
        items.add(new Item("Links to this room", () -> context.open(new ReadingPage(context, "Links", links(room)))));
        items.add(new Item("Help", () -> help(screen)));
        items.add(new Item(chat.isMuted() ? "Unmute the chat" : "Mute the chat", () -> {
            chat.toggleMute();
            context.backTo(page);
        }));
        context.open(new MenuPage(game.title(), "What would you like to do?", items));
    }

    private Item leaving(Room room) {
        if (tracker.isTournamentGame() && tracker.isUnfinished()) {
            String note = "You lose this game, and stay in the tournament.";
            List<Item> answers = List.of(
                    new Item("No, wait", () -> context.backTo(page)), new Item("Yes, forfeit", note, page::leave));
            return new Item(
                    "Forfeit", note, () -> context.open(new MenuPage(game.title(), "Give the game up?", answers)));
        }
        boolean callsOff = room.reserved() != null && tracker.isUnfinished();
        return new Item("Leave the room", callsOff ? "This calls the match off." : "", page::leave);
    }

    /** Returns the ways to make, answer or withdraw an offer, given the seats that have made it. */
    private List<Item> offers(String what, List<Integer> seats, Function<Boolean, ClientMessage> answer) {
        if (seats.isEmpty()) {
            return List.of(request("Offer a " + what, answer.apply(true)));
        }
        if (tracker.isAmong(seats)) {
            return List.of(request("Withdraw the " + what + " offer", answer.apply(false)));
        }
        return List.of(
                request("Accept the " + what, answer.apply(true)), request("Decline the " + what, answer.apply(false)));
    }

    /** An answer is to the request that the menu shows, so it carries the {@code seq} of that moment. */
    private List<Item> takebacks() {
        String code = tracker.code();
        long seq = Objects.requireNonNull(tracker.view()).update().seq();
        if (tracker.isTakebackAsked()) {
            return List.of(
                    request("Grant the takeback", new ClientMessage.Takeback(code, true, seq)),
                    request("Decline the takeback", new ClientMessage.Takeback(code, false, seq)));
        }
        if (tracker.isAmong(tracker.takebackSeats())) {
            return List.of(request("Withdraw the takeback", new ClientMessage.Takeback(code, false, seq)));
        }
        return tracker.isUndoable()
                ? List.of(request(
                        "Take back your move",
                        "A bot agrees at once; a person is asked.",
                        new ClientMessage.Takeback(code, true, null)))
                : List.of();
    }

    /** The cursor starts on "No", and "Yes" never has the number of the item that leads to it. */
    private Item confirmed(String verb, String note, String question, ClientMessage request) {
        List<Item> answers = List.of(
                new Item("No, play on", () -> context.backTo(page)),
                request("Yes, " + verb.toLowerCase(Locale.ROOT), note, request));
        return new Item(verb, note, () -> context.open(new MenuPage(game.title(), question, answers)));
    }

    void help(GameScreen screen) {
        context.open(new ReadingPage(
                context,
                game.title() + " · Help",
                String.join(
                        "\n\n",
                        screen.help().strip(),
                        KEYS + marks(),
                        terms(),
                        Objects.requireNonNullElse(game.rules(), ""))));
    }

    private String marks() {
        return tracker.room().players().size() > 2 && !game.dropIn() ? " " + TableRow.LEGEND : "";
    }

    void rematch() {
        send(new ClientMessage.Rematch(tracker.code(), true));
    }

    private String terms() {
        Room room = tracker.room();
        return game.dropIn()
                ? ""
                : RoomText.terms(room.options(), room.clock(), room.rated()) + ". " + TimeText.limits(room.limits());
    }

    private String links(Room room) {
        List<String> lines = new ArrayList<>(List.of(
                "The code is " + room.room() + ", and the link is",
                "",
                context.server().inviteLink(room.room()),
                ""));
        lines.addAll(tracker.isOver() ? RoomText.export(room, context.server()) : List.of());
        return String.join("\n", lines);
    }

    private Item request(String label, ClientMessage request) {
        return request(label, "", request);
    }

    private Item request(String label, String note, ClientMessage request) {
        return new Item(label, note, () -> {
            context.backTo(page);
            send(request);
        });
    }

    private void send(ClientMessage request) {
        tracker.setDeclined(false);
        context.ask(
                request,
                answer -> {},
                why -> page.say(
                        request instanceof ClientMessage.Takeback ? TakebackText.refusal(why) : ErrorText.of(why)));
    }
}
