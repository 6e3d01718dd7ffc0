package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.KeyHints;
import dev.parlour.cli.canvas.Keystroke;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TableText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The waiting room of a table: its invitation and its seats, and the keys that take a seat, add a bot or start. */
final class WaitingTable {
    private static final int COLUMNS = 78;
    private static final int ROWS = 19;
    private static final int MOST_SEAT_ROWS = 8;

    private final PageContext context;
    private final GameInfo game;
    private final RoomTracker tracker;
    private final RoomPage page;
    private final ChoiceList cursor = new ChoiceList();

    WaitingTable(PageContext context, GameInfo game, RoomTracker tracker, RoomPage page) {
        this.context = context;
        this.game = game;
        this.tracker = tracker;
        this.page = page;
    }

    boolean isShown() {
        return TableText.isGathering(tracker.room());
    }

    void draw(Canvas canvas) {
        Room room = tracker.room();
        Canvas card = canvas.middle(COLUMNS, ROWS).frame("Waiting for the game to begin", TextStyle.ACCENT);
        int seatRows = Math.min(MOST_SEAT_ROWS, room.players().size());
        String link = context.server().inviteLink(room.room());
        int y = seatRows < MOST_SEAT_ROWS ? 1 : 0;
        y = labelled(card, y, "Code", room.room(), TextStyle.ACCENT.bold());
        y = labelled(card, y, "Link", link, TextStyle.BOLD);
        y = labelled(card, y, "Terminal", "./parlour play --join " + link, TextStyle.BOLD) + 1;
        card.region(0, 0, card.width(), y - 1).selectable();
        cursor.draw(card.region(0, y, card.width(), seatRows), seats());
        y = card.paragraph(y + seatRows + 1, TableText.progress(room), TextStyle.BOLD);
        if (!starts().isEmpty()) {
            String how = TableText.hasEnough(room)
                    ? "Press S to start."
                    : "Press S to start now, with bots in the free seats.";
            KeyHints.markPrompt(card.region(0, y, how.length(), 1), how);
            y = card.paragraph(y, how, TextStyle.ACCENT.bold());
        }
        String terms =
                RoomText.terms(room.options(), room.clock(), room.rated()) + ". " + TimeText.limits(room.limits());
        card.paragraph(
                Math.max(y, card.height() - TextWidth.wrap(terms, card.width()).size()), terms, TextStyle.FAINT);
    }

    private static int labelled(Canvas card, int y, String label, String text, TextStyle style) {
        int x = 10;
        card.write(0, y, label, TextStyle.PLAIN);
        return card.write(x, y, TextWidth.wrap(text, card.width() - x), style);
    }

    void press(Keystroke stroke) {
        Key key = stroke.key();
        if (stroke.repeat() && !(key instanceof Key.Arrow)) {
            return;
        }
        if (key.is('s') && !starts().isEmpty()) {
            ask("Start the game now?", starts());
        } else {
            cursor.press(key, seats());
        }
    }

    String hints() {
        if (!TableText.isHost(tracker.room())) {
            return "A number: take that seat";
        }
        return (game.bots().isEmpty() ? "A number: sit" : "A number: sit or bot")
                + (starts().isEmpty() ? "" : " · S: start");
    }

    private List<Item> seats() {
        List<String> labels = TableText.seats(tracker.room());
        return tracker.seats()
                .mapToObj(seat -> new Item(labels.get(seat), () -> choose(seat)))
                .toList();
    }

    private void choose(int seat) {
        Room room = tracker.room();
        Occupant player = room.players().get(seat);
        boolean arranges = TableText.isHost(room) && !game.bots().isEmpty();
        ClientMessage sit = new ClientMessage.Join(room.room(), seat);
        if (player == null && !arranges) {
            send(sit);
        } else if (player == null) {
            List<Item> answers = new ArrayList<>(List.of(request("Sit here", "", sit)));
            String note = TableText.taken(room) == room.players().size() - 1
                    ? "This fills the table, so the game starts."
                    : "";
            game.bots()
                    .forEach(level -> answers.add(request(
                            "Add a bot: " + Codec.word(level),
                            note,
                            new ClientMessage.SeatBot(room.room(), seat, level))));
            ask("Seat " + (seat + 1) + " is free.", answers);
        } else if (player.level() != null && arranges) {
            ask(
                    "A bot has seat " + (seat + 1) + ".",
                    List.of(request("Remove the bot", "", new ClientMessage.SeatBot(room.room(), seat, null))));
        } else {
            page.say(Objects.equals(room.seat(), seat) ? "That is your seat." : player.name() + " has that seat.");
        }
    }

    /** Returns the ways in which the player may start the game now. */
    private List<Item> starts() {
        Room room = tracker.room();
        List<Item> ways = new ArrayList<>();
        int taken = TableText.taken(room);
        if (TableText.isHost(room) && TableText.hasEnough(room)) {
            ways.add(request("Start with the " + taken + " seated", "", new ClientMessage.Start(room.room(), null)));
        }
        if (TableText.isHost(room) && taken < room.players().size()) {
            game.bots()
                    .forEach(level -> ways.add(request(
                            "Fill the free seats with " + Codec.word(level) + " bots",
                            "",
                            new ClientMessage.Start(room.room(), level))));
        }
        return ways;
    }

    private void ask(String question, List<Item> answers) {
        context.open(new MenuPage(page.title(), question, answers));
    }

    private Item request(String label, String note, ClientMessage request) {
        return new Item(label, note, () -> {
            context.backTo(page);
            send(request);
        });
    }

    private void send(ClientMessage request) {
        context.ask(request, answer -> {}, page::refused);
    }
}
