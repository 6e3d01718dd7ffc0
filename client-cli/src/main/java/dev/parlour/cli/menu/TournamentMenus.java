package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.menu.ListPage.Column;
import dev.parlour.cli.menu.ListPage.Row;
import dev.parlour.cli.menu.ListPage.Slice;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.QuestionPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.cli.tournamentpage.OpenTournaments;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.TournamentList;
import java.util.ArrayList;
import java.util.List;

/** The menus that lead to a tournament: the player's own, the listed ones, one by its code, and a new one. */
final class TournamentMenus {
    private static final String TITLE = "Tournaments";
    private static final List<Column> COLUMNS = List.of(
            new Column("Name", 22, false),
            new Column("Game", 11, false),
            new Column("Format", 11, false),
            new Column("In", 3, true),
            new Column("State", 17, false));

    private final PageContext context;
    private final OpenTournaments tournaments;
    private final NewTournamentMenus creation;
    private final Page page = new MenuPage(TITLE, TITLE, this::items, null);

    TournamentMenus(PageContext context, OpenRooms rooms, OpenTournaments tournaments, SavedClock savedClock) {
        this.context = context;
        this.tournaments = tournaments;
        creation = new NewTournamentMenus(context, rooms, savedClock, code -> tournaments.show(code, page));
    }

    Item item() {
        return new Item(TITLE, "Enter one, follow one, or run your own.", () -> context.open(page));
    }

    private List<Item> items() {
        return List.of(
                new Item("Your tournaments", "Those that you have entered or created.", this::listOwn),
                new Item("Listed tournaments", "Anyone may enter these until they start.", this::listPublic),
                new Item("A tournament by its code", "Or by its link.", this::askForCode),
                new Item("Create a tournament", "A round robin or a Swiss, in any game for two.", creation::start),
                new Item("Back", context::back));
    }

    private void listOwn() {
        List<String> codes = tournaments.own();
        context.open(new ListPage(
                context, "Your tournaments", COLUMNS, "You are in no unfinished tournament.", (api, number) -> {
                    List<Row> rows = new ArrayList<>();
                    for (String code : codes.stream()
                            .skip((number - 1L) * ListPage.ROWS)
                            .limit(ListPage.ROWS)
                            .toList()) {
                        Tournament whole = api.tournament(code);
                        rows.add(row(
                                TournamentList.Item.of(whole, whole.standings().size())));
                    }
                    return new Slice(rows, codes.size() > number * ListPage.ROWS);
                }));
    }

    private void listPublic() {
        context.open(new ListPage(
                context,
                "Listed tournaments",
                COLUMNS,
                "None is listed. Others are found by their code.",
                (api, number) -> {
                    TournamentList found = api.tournaments(null, number, ListPage.ROWS);
                    return new Slice(found.tournaments().stream().map(this::row).toList(), found.more());
                }));
    }

    private Row row(TournamentList.Item item) {
        List<String> cells = List.of(
                item.name(),
                RoomText.title(context.welcome(), item.game()),
                TournamentText.format(item.format()),
                Integer.toString(item.entrants()),
                TournamentText.stage(item.status(), item.cancelled(), item.round(), item.rounds()));
        return new Row(cells, "open", () -> tournaments.show(item.code(), context.top()));
    }

    private void askForCode() {
        context.open(new QuestionPage(TITLE, "What is the tournament's code or link?", typed -> {
            try {
                tournaments.show(
                        TournamentAddress.resolve(context.server(), typed).code(), context.top());
            } catch (IllegalArgumentException e) {
                context.say("That is neither a tournament's code nor its link.");
            }
        }));
    }
}
