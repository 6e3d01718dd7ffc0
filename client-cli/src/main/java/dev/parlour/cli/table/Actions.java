package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Choices.Item;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.ReadingPage;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What can be done in a room besides moving. */
final class Actions {

    private static final String KEYS = """
            In any game, Tab opens the chat and / the menu of draws, resigning and invitations. Esc goes to the main \
            menu while the game and its clock go on. Ctrl-C quits, and the game waits a little for your return; against \
            a bot, it waits a day.""";

    private final Stage stage;
    private final GameInfo game;
    private final Sitting sitting;
    private final ChatPane chat;
    private final TablePage table;

    Actions(Stage stage, GameInfo game, Sitting sitting, ChatPane chat, TablePage table) {
        this.stage = stage;
        this.game = game;
        this.sitting = sitting;
        this.chat = chat;
        this.table = table;
    }

    void offer(GameScreen screen) {
        Room room = sitting.room();
        List<Item> items = new ArrayList<>(List.of(new Item("Back to the game", stage::back)));
        if (sitting.isInPlay() && !game.dropIn()) {
            boolean offered = !room.offers().draw().isEmpty();
            boolean mine = room.offers().draw().contains(room.seat());
            if (!mine) {
                items.add(request(
                        offered ? "Accept the draw" : "Offer a draw", new ClientMessage.Draw(room.room(), true)));
            }
            if (offered) {
                items.add(request(
                        mine ? "Withdraw the draw offer" : "Decline the draw",
                        new ClientMessage.Draw(room.room(), false)));
            }
            items.add(new Item(
                    "Resign",
                    () -> stage.open(new MenuPage(
                            game.title(),
                            "Give the game up?",
                            List.of(
                                    new Item("No, play on", () -> stage.backTo(table)),
                                    request("Yes, resign", new ClientMessage.Resign(room.room())))))));
        } else {
            items.add(new Item("Leave the room", table::leave));
        }
        items.add(new Item("Links to this room", () -> stage.open(new ReadingPage(stage, "Links", links(room)))));
        items.add(new Item("Help", () -> help(screen)));
        items.add(new Item(chat.isMuted() ? "Unmute the chat" : "Mute the chat", () -> {
            chat.toggleMute();
            stage.backTo(table);
        }));
        stage.open(new MenuPage(game.title(), "What would you like to do?", items));
    }

    void help(GameScreen screen) {
        stage.open(new ReadingPage(
                stage,
                game.title() + " · Help",
                String.join("\n\n", screen.help().strip(), KEYS, Objects.requireNonNullElse(game.rules(), ""))));
    }

    void rematch() {
        stage.tell(new ClientMessage.Rematch(table.code(), true));
    }

    private String links(Room room) {
        List<String> lines = new ArrayList<>(List.of(
                "The code is " + room.room() + ", and the link is",
                "",
                stage.server().inviteLink(room.room()),
                ""));
        lines.addAll(sitting.isOver() ? Wording.export(room, stage.server()) : List.of());
        return String.join("\n", lines);
    }

    private Item request(String label, ClientMessage request) {
        return new Item(label, () -> {
            stage.backTo(table);
            stage.tell(request);
        });
    }
}
