package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.shootout.Club;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Rosters;
import dev.parlour.games.shootout.Team;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows the four clubs in a grid, either with the legends or as a choice of opponent. */
final class TeamsPage implements Page {
    private static final int CARD_COLUMNS = 39;
    private static final int CARD_ROWS = 7;
    private static final int NAME_COLUMN = 11;

    private final PageContext context;
    private final String game;
    private final List<ChoiceList.Item> clubs;
    private final ChoiceList choices = new ChoiceList();
    private @Nullable Rosters rosters;

    TeamsPage(PageContext context, String game, @Nullable Consumer<Club> chosen) {
        this.context = context;
        this.game = game;
        clubs = chosen == null
                ? List.of()
                : Arrays.stream(Club.values())
                        .map(club -> new ChoiceList.Item(club.title(), () -> chosen.accept(club)))
                        .toList();
    }

    void show(Rosters fetched) {
        rosters = fetched;
    }

    @Override
    public String title() {
        return game + " · Teams";
    }

    @Override
    public void draw(Canvas canvas) {
        if (rosters == null) {
            canvas.centre(canvas.height() / 2, "Waiting for the team sheets…", TextStyle.FAINT);
        } else if (clubs.isEmpty()) {
            Canvas page = canvas.middle(2 * CARD_COLUMNS, 3 * CARD_ROWS);
            drawClubs(page, rosters.clubs());
            drawLegends(page.region(0, 2 * CARD_ROWS, page.width(), CARD_ROWS), rosters.legends());
        } else {
            Canvas page = canvas.middle(2 * CARD_COLUMNS, 2 * CARD_ROWS + 2);
            page.centre(0, ShootoutText.WHICH_CLUB, TextStyle.BOLD);
            drawClubs(page.region(0, 2, page.width(), page.height()), rosters.clubs());
        }
    }

    private void drawClubs(Canvas canvas, List<Team> teams) {
        for (int index = 0; index < teams.size(); index++) {
            Team team = teams.get(index);
            boolean here = !clubs.isEmpty() && index == choices.at(clubs);
            String title = (clubs.isEmpty() ? "" : (index + 1) + " ") + team.name();
            Canvas card = canvas.region(index % 2 * CARD_COLUMNS, index / 2 * CARD_ROWS, CARD_COLUMNS, CARD_ROWS);
            Canvas sheet = card.frame(title, here ? TextStyle.ACCENT : TextStyle.FAINT);
            if (!clubs.isEmpty()) {
                choices.mark(card, index, clubs);
            }
            if (here) {
                card.write(2, 0, " › " + title + " ", TextStyle.ACCENT.bold().inverse());
            }
            for (Footballer player : team.players()) {
                int y = drawPosition(sheet, player);
                int x = drawShirt(sheet, NAME_COLUMN, player);
                sheet.write(x, y, player.name().equals(team.captain()) ? " (c)" : "", TextStyle.ACCENT);
            }
        }
    }

    private static void drawLegends(Canvas canvas, List<List<Footballer>> legends) {
        Canvas sheet = canvas.frame(ShootoutText.LEGENDS, TextStyle.ACCENT);
        for (List<Footballer> pair : legends) {
            sheet.write(CARD_COLUMNS, drawPosition(sheet, pair.get(0)), "or", TextStyle.FAINT);
            drawShirt(sheet, NAME_COLUMN, pair.get(0));
            drawShirt(sheet, CARD_COLUMNS + NAME_COLUMN, pair.get(1));
        }
    }

    /** Writes a footballer's position, and returns the row that it is on. */
    static int drawPosition(Canvas sheet, Footballer player) {
        int y = player.position().ordinal();
        sheet.write(0, y, RoomText.label(ShootoutText.position(player.position())), TextStyle.FAINT);
        return y;
    }

    private static int drawShirt(Canvas sheet, int x, Footballer player) {
        int y = player.position().ordinal();
        return sheet.write(
                sheet.write(x, y, ShownTeam.number(player), TextStyle.BOLD) + 1, y, player.name(), TextStyle.PLAIN);
    }

    @Override
    public void press(Key key) {
        if (clubs.isEmpty() && key == Key.Named.ENTER) {
            context.back();
        }
        choices.press(key, clubs);
        // The club above or below is two away in the list.
        if (key == Key.Arrow.UP || key == Key.Arrow.DOWN) {
            choices.press(key, clubs);
        }
    }

    @Override
    public String hints() {
        return clubs.isEmpty() ? "(c) is the captain · Enter: done" : "Arrows or a number: choose · Enter: go";
    }
}
