package dev.parlour.cli.hall;

import dev.parlour.cli.hall.ListPage.Column;
import dev.parlour.cli.hall.ListPage.Row;
import dev.parlour.cli.hall.ListPage.Sheet;
import dev.parlour.cli.local.Seat;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Self;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.words.Marks;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Profile;
import dev.parlour.protocol.Result;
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
final class YourGames {

    private static final List<Column> COLUMNS = List.of(
            new Column("Date", 10, false),
            new Column("Game", 17, false),
            new Column("With", 23, false),
            new Column("Result", 16, false));

    private final Stage stage;
    private final Doors doors;
    private final Page home;

    YourGames(Stage stage, Doors doors, Page home) {
        this.stage = stage;
        this.doors = doors;
        this.home = home;
    }

    void open() {
        Player player = stage.welcome().player();
        Self self = stage.self();
        Map<Seat, Listing> finished = new HashMap<>();
        stage.open(new ListPage(
                stage,
                "Your games",
                COLUMNS,
                "No games yet.",
                (api, number) -> page(api, player, known(api, player, self.seats(), finished), number)));
    }

    /**
     * Looks up the rooms that this client knows of, with the unfinished first.
     *
     * @param finished those already found to be over, which cannot change and are not asked for again
     */
    private static List<Listing> known(ParlourApi api, Player player, List<Seat> seats, Map<Seat, Listing> finished)
            throws InterruptedException {
        List<Listing> rooms = new ArrayList<>();
        for (Seat seat : seats) {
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
                .sorted(Comparator.comparing(YourGames::isOver).thenComparing(Listing::date, Comparator.reverseOrder()))
                .toList();
    }

    private static Listing withSeat(Listing room, Seat seat) {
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
    private Sheet page(ParlourApi api, Player player, List<Listing> rooms, int number) throws InterruptedException {
        int first = (number - 1) * ListPage.ROWS;
        Stream<Listing> games = rooms.stream().skip(first);
        boolean more = !player.guest();
        int from = Math.max(0, first - rooms.size());
        for (int page = 0; page < 2 && more; page++) {
            Profile profile = api.player(player.name(), from / ListPage.ROWS + 1 + page, ListPage.ROWS);
            games = Stream.concat(games, profile.games().stream().skip(page == 0 ? from % ListPage.ROWS : 0));
            more = profile.more();
        }
        List<Listing> rest = games.toList();
        return new Sheet(rest.stream().limit(ListPage.ROWS).map(this::row).toList(), rest.size() > ListPage.ROWS);
    }

    private Row row(Listing room) {
        List<String> cells = List.of(Wording.date(room.date()), doors.title(room.game()), company(room), outcome(room));
        return isOver(room)
                ? new Row(cells, "replay", () -> doors.replay(room.room()))
                : new Row(cells, "resume", () -> doors.enter(new ClientMessage.Join(room.room()), home));
    }

    /** Names the others in a room, or everyone if the player's own seat is not known. */
    private static String company(Listing room) {
        List<String> names = IntStream.range(0, room.players().size())
                .filter(seat -> !Objects.equals(room.seat(), seat))
                .mapToObj(room.players()::get)
                .filter(Objects::nonNull)
                .map(Marks::name)
                .toList();
        return names.isEmpty() ? "nobody" : String.join(", ", names);
    }

    private static boolean isOver(Listing room) {
        return room.status() == RoomStatus.OVER;
    }

    private static String outcome(Listing room) {
        Result result = room.result();
        if (result == null) {
            return room.status() == RoomStatus.WAITING ? "Waiting" : "Unfinished";
        }
        if (result.reason().equals(Result.ABORTED)) {
            return "Called off";
        }
        if (result.winner() != null && room.seat() != null) {
            return result.winner().equals(room.seat()) ? "You won" : "You lost";
        }
        Participant winner = result.winner() == null ? null : room.players().get(result.winner());
        return winner == null ? "No winner" : winner.name() + " won";
    }
}
