package dev.parlour.cli.tournamentpage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.KeyHints;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.EntrantText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.cli.tournamentpage.ScrollingTable.Content;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The page of one tournament: how it stands, above one of its three tables. */
final class TournamentPage implements Page {
    private static final int WIDEST = 160;
    private static final int TABS_ROW = 4;

    /** Each tab keeps its own cursor. */
    private record Tab(String label, Function<TournamentTables, Content> content, ScrollingTable table) {}

    /** What the shown table was made from. Laying out hundreds of rows for every frame would be a waste. */
    private record Layout(int changes, int tab, int width) {}

    private final PageContext context;
    private final OpenRooms rooms;
    private final String code;
    private final Runnable onClosed;
    private final TournamentActions actions;
    private final List<Tab> tabs = List.of(
            new Tab("Standings", TournamentTables::standings, new ScrollingTable()),
            new Tab("Cross-table", TournamentTables::crossTable, new ScrollingTable()),
            new Tab("Games", TournamentTables::games, new ScrollingTable()));
    private @Nullable Standings standings;
    private @Nullable Layout layout;
    private int changes;
    private int tab;

    TournamentPage(PageContext context, OpenRooms rooms, Consumer<String> replay, String code, Runnable onClosed) {
        this.context = context;
        this.rooms = rooms;
        this.code = code;
        this.onClosed = onClosed;
        actions = new TournamentActions(context, rooms, replay, this);
    }

    String code() {
        return code;
    }

    /** Only the keys and the drawing ask, and both wait until the server has answered. */
    Standings standings() {
        return Objects.requireNonNull(standings);
    }

    void accept(Standings next) {
        Standings was = standings;
        if (was != null && next.tournament().version() < was.tournament().version()) {
            return;
        }
        standings = next;
        changes++;
        if (was == null || context.top().equals(this)) {
            return;
        }
        if (was.tournament().status() != Status.OVER && next.tournament().status() == Status.OVER) {
            context.say(title() + ". " + TournamentText.progress(next.tournament()) + " " + EntrantText.sentence(next));
        } else if (EntrantText.isTakingPart(was)
                && (!EntrantText.isTakingPart(next) || (EntrantText.hasBye(next) && !EntrantText.hasBye(was)))) {
            // A player who waits at their last game for the next would otherwise wait in vain.
            context.say(EntrantText.sentence(next));
        }
    }

    /** Returns the room of the player's game. A program's game is not theirs to join: that would take its seat. */
    Optional<String> ownGame() {
        return Optional.ofNullable(standings)
                .filter(EntrantText::isTakingPart)
                .filter(now -> EntrantText.own(now).filter(Standing::bot).isEmpty())
                .map(Standings::room);
    }

    void goToGame() {
        ownGame().ifPresent(room -> rooms.enter(new ClientMessage.Join(room), this));
    }

    @Override
    public String title() {
        return standings == null ? "Tournament " + code : standings.tournament().name();
    }

    @Override
    public void draw(Canvas canvas) {
        if (standings == null) {
            canvas.centre(canvas.height() / 2, "Asking the server…", TextStyle.FAINT);
            return;
        }
        Canvas page = canvas.middle(Math.min(WIDEST, canvas.width() - 2), canvas.height());
        drawHead(page, standings);
        Tab shown = tabs.get(tab);
        Layout wanted = new Layout(changes, tab, page.width());
        if (!wanted.equals(layout)) {
            layout = wanted;
            shown.table().show(shown.content().apply(new TournamentTables(standings, actions, page.width())));
        }
        shown.table().draw(page.region(0, TABS_ROW + 1, page.width(), page.height()));
        drawTabs(page.region(0, TABS_ROW, page.width(), 1));
    }

    private void drawHead(Canvas page, Standings now) {
        Tournament tournament = now.tournament();
        int width = page.width();
        page.write(
                0, 0, TextWidth.clip(TournamentText.progress(tournament), width - code.length() - 6), TextStyle.BOLD);
        page.right(0, "Code " + code, TextStyle.ACCENT.bold());
        page.write(0, 1, TextWidth.clip(TournamentText.terms(tournament), width), TextStyle.FAINT);
        page.write(0, 2, new TournamentAddress(context.server(), code).link(), TextStyle.PLAIN);
        page.region(0, 2, width, 1).selectable();
        String own = EntrantText.sentence(now);
        if (own.isEmpty() && tournament.status() == Status.OPEN) {
            own = now.creator()
                    ? "Pass the link on, and press S to start when everyone has entered."
                    : "Press E to enter.";
        }
        page.write(0, 3, TextWidth.clip(own, width), TextStyle.GOOD.bold());
        KeyHints.markPrompt(page.region(0, 3, TextWidth.width(own), 1), own);
    }

    private void drawTabs(Canvas row) {
        int x = 0;
        for (int index = 0; index < tabs.size(); index++) {
            String label = " " + (index + 1) + " " + tabs.get(index).label() + " ";
            row.region(x, 0, label.length(), 1).onClick(new Key.Typed('1' + index));
            x = row.write(x, 0, label, index == tab ? TextStyle.BOLD.inverse() : TextStyle.ACCENT) + 1;
        }
        tabs.get(tab).table().drawPosition(row);
    }

    @Override
    public void press(Key key) {
        if (standings == null) {
            return;
        }
        if (key == Key.Named.TAB) {
            tab = (tab + 1) % tabs.size();
        } else if (key instanceof Key.Typed typed && typed.glyph() >= '1' && typed.glyph() < '1' + tabs.size()) {
            tab = typed.glyph() - '1';
        } else if (key.is('/')) {
            actions.openMenu();
        } else if (key.is('?')) {
            actions.openAbout();
        } else {
            actions.shortcuts().stream()
                    .filter(shortcut -> key.is(shortcut.key()))
                    .findFirst()
                    .ifPresentOrElse(
                            shortcut -> shortcut.item().action().run(),
                            () -> tabs.get(tab).table().press(key));
        }
    }

    @Override
    public String hints() {
        if (standings == null) {
            return "";
        }
        List<String> hints = new ArrayList<>();
        actions.shortcuts().forEach(shortcut -> hints.add(shortcut.key() + ": " + shortcut.hint()));
        tabs.get(tab).table().hint().ifPresent(hints::add);
        hints.addAll(List.of("/: more", "?: help"));
        return String.join(" · ", hints);
    }

    @Override
    public void closed() {
        onClosed.run();
    }
}
