package dev.parlour.cli.hall;

import dev.parlour.cli.canvas.Choices.Item;
import dev.parlour.cli.hall.ListPage.Column;
import dev.parlour.cli.hall.ListPage.Row;
import dev.parlour.cli.hall.ListPage.Sheet;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.words.Times;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.RoomList;
import dev.parlour.protocol.RoomStatus;
import java.util.List;

/** Other people's rooms of one game. */
final class Gallery {

    private static final List<Column> COLUMNS = List.of(
            new Column("Room", 8, false),
            new Column("Players", 32, false),
            new Column("Clock", 20, false),
            new Column("State", 7, false));

    private final Stage stage;
    private final Doors doors;
    private final GameInfo game;
    private final Page home;

    Gallery(Stage stage, Doors doors, GameInfo game, Page home) {
        this.stage = stage;
        this.doors = doors;
        this.game = game;
        this.home = home;
    }

    void open() {
        String title = game.title() + " · Watch";
        stage.open(new MenuPage(
                title,
                "Which room?",
                List.of(
                        new Item(game.dropIn() ? "Open worlds" : "Games in play", this::list),
                        new Item(
                                "A room by its code",
                                "Rooms between friends are in no list.",
                                () -> doors.askForCode(title, ClientMessage.Watch::new, home)))));
    }

    private void list() {
        stage.open(new ListPage(
                stage,
                game.title() + (game.dropIn() ? " · Open worlds" : " · In play"),
                COLUMNS,
                "There are none just now. They will appear here as they begin.",
                (api, number) -> {
                    RoomList page = api.rooms(game.id(), number, ListPage.ROWS);
                    return new Sheet(page.rooms().stream().map(this::row).toList(), page.more());
                }));
    }

    private Row row(Listing room) {
        boolean open = game.dropIn() || room.status() == RoomStatus.WAITING;
        List<String> cells = List.of(
                room.room(),
                Wording.lineUp(room),
                Times.clock(room.clock()),
                open ? "open" : room.rated() ? "rated" : "casual");
        return open
                ? new Row(cells, "join or watch", () -> offerASeat(room))
                : new Row(cells, "watch", () -> doors.enter(new ClientMessage.Watch(room.room()), stage.top()));
    }

    private void offerASeat(Listing room) {
        String code = room.room();
        String terms = Wording.terms(room.options(), room.clock(), room.rated());
        Page list = stage.top();
        stage.open(new MenuPage(
                game.title() + " · " + code,
                "Will you take part?",
                List.of(
                        new Item("Join in", terms, () -> doors.enter(new ClientMessage.Join(code), list)),
                        new Item("Just watch", () -> doors.enter(new ClientMessage.Watch(code), list)))));
    }
}
