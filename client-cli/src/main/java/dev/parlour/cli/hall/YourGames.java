package dev.parlour.cli.hall;

import dev.parlour.cli.hall.ListPage.Column;
import dev.parlour.cli.hall.ListPage.Row;
import dev.parlour.cli.hall.ListPage.Sheet;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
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
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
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
        List<String> codes = stage.self().rooms();
        stage.fetch(api -> api.listings(codes), known -> {
            List<Listing> rooms = known.stream()
                    .filter(room -> player.guest() || !isOver(room))
                    .sorted(Comparator.comparing(YourGames::isOver)
                            .thenComparing(Listing::date, Comparator.reverseOrder()))
                    .toList();
            if (stage.top().equals(home)) {
                stage.open(new ListPage(
                        stage,
                        "Your games",
                        COLUMNS,
                        "No games yet.",
                        (api, number) -> page(api, player, rooms, number)));
            }
        });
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

    private String company(Listing room) {
        List<String> names = room.players().stream()
                .filter(Objects::nonNull)
                .map(Participant::name)
                .collect(Collectors.toCollection(ArrayList::new));
        names.remove(stage.welcome().player().name());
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
        Participant winner = result.winner() == null ? null : room.players().get(result.winner());
        return winner == null ? "No winner" : winner.name() + " won";
    }
}
