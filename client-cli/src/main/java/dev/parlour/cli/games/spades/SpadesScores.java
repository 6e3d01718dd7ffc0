package dev.parlour.cli.games.spades;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.games.spades.HandScore;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.games.spades.SpadesView.Trick;
import java.util.List;
import java.util.function.IntFunction;

/** Draws the scores: a panel beside the table, and the sheet of all finished hands. */
final class SpadesScores {
    private static final String PANEL_ROW = "%-7s%8s%8s";
    private static final String TEAM_COLUMNS = "%8s%6s%6s%7s%7s";
    private static final int HAND_COLUMNS = 4;
    private static final int TEAM_WIDTH = 36;

    private SpadesScores() {}

    static void drawPanel(Canvas canvas, SpadesRoomView table) {
        SpadesView view = table.view();
        canvas.write(0, 0, "Hand " + view.handNumber() + " · to " + view.target(), TextStyle.ACCENT.bold());
        canvas.write(0, 1, row(table, "", table::teamLabel), TextStyle.FAINT);
        canvas.write(0, 2, row(table, "Score", view.scores()::get), TextStyle.BOLD);
        canvas.write(0, 3, row(table, "Bags", view.bags()::get), TextStyle.PLAIN);
        canvas.write(0, 5, row(table, "Bid", team -> SpadesText.contract(view.bids(), team)), TextStyle.PLAIN);
        if (table.isBidding()) {
            return;
        }
        canvas.write(0, 6, row(table, "Took", table::tricks), TextStyle.PLAIN);
        canvas.write(0, 7, row(table, "Need", table::needs), TextStyle.PLAIN);
        canvas.write(0, 9, view.spadesBroken() ? "Spades are broken." : "No spade played yet.", TextStyle.FAINT);
        Trick last = view.lastTrick();
        if (last != null && view.played().size() >= SpadesRoomView.SEATS) {
            int x = canvas.write(0, 10, "Last", TextStyle.FAINT) + 2;
            for (PlayedCard played : last.cards()) {
                x = CardPicture.write(canvas, x + 1, 10, played.card());
            }
        }
    }

    private static String row(SpadesRoomView table, String label, IntFunction<Object> figure) {
        return PANEL_ROW.formatted(
                label,
                figure.apply(table.teams().get(0)),
                figure.apply(table.teams().get(1)));
    }

    /** Draws as many hands as fit, scrolled back from the latest, and returns how far it could be scrolled. */
    static int drawSheet(Canvas canvas, SpadesRoomView table, int scrolled) {
        List<HandScore> sheet = table.view().sheet();
        Canvas page = canvas.frame("Score sheet · to " + table.view().target(), TextStyle.ACCENT);
        List<String> notes = TextWidth.wrap(
                sheet.isEmpty() || table.scoringNotes().isEmpty()
                        ? SpadesText.TEXT.bags().replace(". ", ".\n")
                        : String.join(" ", table.scoringNotes()),
                page.width());
        int rows = Math.max(1, page.height() - 3 - notes.size());
        int skipped = Math.max(0, Math.min(scrolled, sheet.size() - rows));
        int end = sheet.size() - skipped;
        int first = Math.max(0, end - rows);
        page.write(0, 1, "Hand", TextStyle.FAINT);
        for (int hand = first; hand < end; hand++) {
            page.write(0, 2 + hand - first, "%4s".formatted(hand + 1), TextStyle.PLAIN);
        }
        for (int column = 0; column < 2; column++) {
            Canvas half = page.region(HAND_COLUMNS + (column * TEAM_WIDTH) + 2, 0, TEAM_WIDTH - 2, page.height());
            drawTeam(half, table, table.teams().get(column), first, end);
        }
        page.write(0, page.height() - notes.size(), notes, TextStyle.FAINT);
        return skipped;
    }

    private static void drawTeam(Canvas canvas, SpadesRoomView table, int team, int first, int end) {
        List<HandScore> sheet = table.view().sheet();
        canvas.right(
                0,
                TextWidth.clip(table.teamLabel(team) + ": " + table.partners(team), canvas.width() - 2),
                TextStyle.BOLD);
        canvas.write(0, 1, TEAM_COLUMNS.formatted("bid", "took", "bags", "points", "score"), TextStyle.FAINT);
        int total = 0;
        for (int at = 0; at < end; at++) {
            HandScore hand = sheet.get(at);
            total += hand.points().get(team);
            if (at >= first) {
                String line = TEAM_COLUMNS.formatted(
                        SpadesText.contract(hand.bids(), team),
                        hand.tricks().get(team) + hand.tricks().get(team + 2),
                        hand.bags().get(team),
                        SpadesText.signed(hand.points().get(team)),
                        total);
                canvas.write(0, 2 + at - first, line, at == sheet.size() - 1 ? TextStyle.BOLD : TextStyle.PLAIN);
            }
        }
    }
}
