package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.menu.ListPage.Column;
import dev.parlour.cli.menu.ListPage.Row;
import dev.parlour.cli.menu.ListPage.Slice;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.RoomList;
import dev.parlour.protocol.RoomStatus;
import java.util.List;

/** Other people's rooms of one game. */
final class PublicRoomsPage {

    private static final List<Column> COLUMNS = List.of(
            new Column("Room", 8, false),
            new Column("Players", 32, false),
            new Column("Clock", 20, false),
            new Column("State", 7, false));

    private final PageContext context;
    private final RoomEntry roomEntry;
    private final GameInfo game;
    private final Page home;

    PublicRoomsPage(PageContext context, RoomEntry roomEntry, GameInfo game, Page home) {
        this.context = context;
        this.roomEntry = roomEntry;
        this.game = game;
        this.home = home;
    }

    void open() {
        String title = game.title() + " · Watch";
        context.open(new MenuPage(
                title,
                "Which room?",
                List.of(
                        new Item(game.dropIn() ? "Open worlds" : "Games in play", this::list),
                        new Item(
                                "A room by its code",
                                "Rooms between friends are in no list.",
                                () -> roomEntry.askForCode(title, ClientMessage.Watch::new, home)))));
    }

    private void list() {
        context.open(new ListPage(
                context,
                game.title() + (game.dropIn() ? " · Open worlds" : " · In play"),
                COLUMNS,
                "There are none just now. They will appear here as they begin.",
                (api, number) -> {
                    RoomList page = api.rooms(game.id(), number, ListPage.ROWS);
                    return new Slice(page.rooms().stream().map(this::row).toList(), page.more());
                }));
    }

    private Row row(Listing room) {
        boolean open = game.dropIn() || room.status() == RoomStatus.WAITING;
        List<String> cells = List.of(
                room.room(),
                RoomText.lineUp(room),
                TimeText.clock(room.clock()),
                open ? "open" : room.rated() ? "rated" : "casual");
        return open
                ? new Row(cells, "join or watch", () -> offerASeat(room))
                : new Row(cells, "watch", () -> roomEntry.enter(new ClientMessage.Watch(room.room()), context.top()));
    }

    private void offerASeat(Listing room) {
        String code = room.room();
        String terms = RoomText.terms(room.options(), room.clock(), room.rated());
        Page list = context.top();
        context.open(new MenuPage(
                game.title() + " · " + code,
                "Will you take part?",
                List.of(
                        new Item("Join in", terms, () -> roomEntry.enter(new ClientMessage.Join(code), list)),
                        new Item("Just watch", () -> roomEntry.enter(new ClientMessage.Watch(code), list)))));
    }
}
