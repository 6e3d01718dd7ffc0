package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.menu.ListPage.Column;
import dev.parlour.cli.menu.ListPage.Row;
import dev.parlour.cli.menu.ListPage.Slice;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Leaderboard.HighScore;
import dev.parlour.protocol.Leaderboard.Ranked;
import dev.parlour.protocol.Leaderboard.ScoreTable;
import dev.parlour.protocol.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One game's ratings and high scores. */
final class LeaderboardPage {

    private static final Column RANK = new Column("#", 5, true);
    private static final Column PLAYER = new Column("Player", 38, false);
    private static final String NOBODY = "Nobody yet. Only registered players are listed.";

    private final PageContext context;
    private final RoomEntry roomEntry;
    private final GameInfo game;
    private final Consumer<String> challenge;

    LeaderboardPage(PageContext context, RoomEntry roomEntry, GameInfo game, Consumer<String> challenge) {
        this.challenge = challenge;
        this.context = context;
        this.roomEntry = roomEntry;
        this.game = game;
    }

    void open() {
        Page from = context.top();
        context.fetch(api -> api.leaderboard(game.id(), 1, 1).scores(), tables -> {
            if (context.top().equals(from)) {
                context.open(tables.isEmpty() ? ratings() : choice(tables));
            }
        });
    }

    private Page choice(List<ScoreTable> tables) {
        List<Item> items =
                new ArrayList<>(List.of(new Item("Ratings", "From quick matches.", () -> context.open(ratings()))));
        tables.forEach(table -> items.add(
                new Item("High scores: " + name(table), "Each player's best win.", () -> context.open(scores(table)))));
        return new MenuPage(game.title() + " · Leaderboards", "Which table?", items);
    }

    private Page ratings() {
        Player self = context.welcome().player();
        List<Column> columns = List.of(RANK, PLAYER, new Column("Rating", 6, true), new Column("Games", 7, true));
        return new ListPage(context, game.title() + " · Ratings", columns, NOBODY, (api, number) -> {
            Leaderboard board = api.leaderboard(game.id(), number, ListPage.ROWS);
            Slice slice = slice(
                    board.ratings().stream().map(player -> row(player, self)).toList(), board);
            boolean marked = board.ratings().stream().anyMatch(player -> Boolean.TRUE.equals(player.provisional()));
            return new Slice(slice.rows(), slice.more(), marked ? "? is provisional: too few recent games." : "");
        });
    }

    private Page scores(ScoreTable table) {
        List<Column> columns =
                List.of(RANK, PLAYER, new Column(RoomText.label(table.unit()), 9, true), new Column("Date", 10, false));
        return new ListPage(context, "High scores: " + name(table), columns, NOBODY, (api, number) -> {
            Leaderboard board = api.leaderboard(game.id(), number, ListPage.ROWS);
            return slice(
                    board.scores().stream()
                            .filter(each -> name(each).equals(name(table)))
                            .flatMap(each -> each.best().stream())
                            .map(this::row)
                            .toList(),
                    board);
        });
    }

    /** The server says only that some table has more rows, and that cannot be one whose page is not full. */
    private static Slice slice(List<Row> rows, Leaderboard board) {
        return new Slice(rows, board.more() && rows.size() == ListPage.ROWS);
    }

    private Row row(Ranked player, Player self) {
        String id = Opponents.id(player.name(), player.profile());
        boolean open = Opponents.suits(game) && (self.guest() || !id.equals(Opponents.id(self.name(), self.profile())));
        return new Row(
                List.of(
                        Integer.toString(player.rank()),
                        name(player.name(), player.bot()),
                        PlayerLabels.rating(player.rating(), player.provisional()),
                        Integer.toString(player.games())),
                open ? "challenge" : "",
                open ? () -> challenge.accept(id) : () -> {});
    }

    private Row row(HighScore win) {
        return new Row(
                List.of(
                        Integer.toString(win.rank()),
                        name(win.name(), win.bot()),
                        Long.toString(win.score()),
                        RoomText.date(win.date())),
                "replay",
                () -> roomEntry.replay(win.room()));
    }

    private static String name(String player, boolean bot) {
        return player + PlayerLabels.kind(false, bot);
    }

    private static String name(ScoreTable table) {
        return table.category() + ", against " + RoomText.opponents(table.level());
    }
}
