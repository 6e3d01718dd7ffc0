package dev.parlour.cli.menu;

import dev.parlour.cli.local.SavedSeat;
import dev.parlour.cli.menu.ListPage.Column;
import dev.parlour.cli.menu.ListPage.Row;
import dev.parlour.cli.menu.ListPage.Slice;
import dev.parlour.cli.page.AccountActions;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.ResultText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Profile;
import dev.parlour.protocol.RoomStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The player's games, to resume or replay. The server has an account's finished games, and this machine a guest's. */
final class YourGamesPage {

    private static final List<Column> COLUMNS = List.of(
            new Column("Date", 10, false),
            new Column("Game", 17, false),
            new Column("With", 23, false),
            new Column("Result", 16, false));

    private final PageContext context;
    private final RoomEntry roomEntry;
    private final Page home;

    YourGamesPage(PageContext context, RoomEntry roomEntry, Page home) {
        this.context = context;
        this.roomEntry = roomEntry;
        this.home = home;
    }

    void open() {
        Player player = context.welcome().player();
        AccountActions account = context.account();
        Map<SavedSeat, Listing> finished = new HashMap<>();
        context.open(new ListPage(
                context,
                "Your games",
                COLUMNS,
                "No games yet.",
                (api, number) -> page(api, player, known(api, player, account.seats(), finished), number)));
    }

    /**
     * Looks up the rooms that this client knows of, with the unfinished first.
     *
     * @param finished those already found to be over, which cannot change and are not asked for again
     */
    private static List<Listing> known(
            ParlourApi api, Player player, List<SavedSeat> seats, Map<SavedSeat, Listing> finished)
            throws InterruptedException {
        List<Listing> rooms = new ArrayList<>();
        for (SavedSeat seat : seats) {
            Listing kept = finished.get(seat);
            for (Listing room : kept == null ? api.listings(List.of(seat.room())) : List.of(kept)) {
                rooms.add(withSeat(room, seat));
                if (isOver(room)) {
                    finished.put(seat, room);
                }
            }
        }
        return rooms.stream()
                .filter(room -> player.guest() || !isOver(room))
                .sorted(Comparator.comparing(YourGamesPage::isOver)
                        .thenComparing(Listing::date, Comparator.reverseOrder()))
                .toList();
    }

    private static Listing withSeat(Listing room, SavedSeat seat) {
        return new Listing(
                room.room(),
                room.game(),
                room.options(),
                room.clock(),
                room.rated(),
                room.status(),
                room.date(),
                room.players(),
                room.result(),
                seat.number());
    }

    /** The rooms known here fill the first pages, and an account's history follows on from them. */
    private Slice page(ParlourApi api, Player player, List<Listing> rooms, int number) throws InterruptedException {
        int first = (number - 1) * ListPage.ROWS;
        Stream<Listing> games = rooms.stream().skip(first);
        boolean more = !player.guest();
        int from = Math.max(0, first - rooms.size());
        for (int page = 0; page < 2 && more; page++) {
            Profile profile = api.player(
                    Objects.requireNonNullElse(player.profile(), player.name()),
                    from / ListPage.ROWS + 1 + page,
                    ListPage.ROWS);
            games = Stream.concat(games, profile.games().stream().skip(page == 0 ? from % ListPage.ROWS : 0));
            more = profile.more();
        }
        List<Listing> rest = games.toList();
        return new Slice(rest.stream().limit(ListPage.ROWS).map(this::row).toList(), rest.size() > ListPage.ROWS);
    }

    private Row row(Listing room) {
        List<String> cells = List.of(
                RoomText.date(room.date()),
                RoomText.title(context.welcome(), room.game()),
                opponents(room),
                ResultText.outcome(room));
        return isOver(room)
                ? new Row(cells, "replay", () -> roomEntry.replay(room.room()))
                : new Row(cells, "resume", () -> roomEntry.resume(room.room(), home));
    }

    /** Names the others in a room, or everyone if the player's own seat is not known. */
    private static String opponents(Listing room) {
        List<String> names = IntStream.range(0, room.players().size())
                .filter(seat -> !Objects.equals(room.seat(), seat))
                .mapToObj(room.players()::get)
                .filter(Objects::nonNull)
                .map(PlayerLabels::name)
                .toList();
        return names.isEmpty() ? "nobody" : String.join(", ", names);
    }

    private static boolean isOver(Listing room) {
        return room.status() == RoomStatus.OVER;
    }
}
