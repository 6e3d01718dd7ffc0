package dev.parlour.cli.games.spades;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.games.spades.SpadesView.Trick;
import java.util.List;

/** Draws the table: the four seats with their bids and tricks, and the cards that they have played to this trick. */
final class TablePicture {
    static final int WIDTH = 55;
    static final int HEIGHT = 12;

    private static final int GREEN = 22;
    private static final TextStyle FELT = TextStyle.of(230).on(GREEN);
    private static final TextStyle EDGE = TextStyle.of(71).on(GREEN);
    private static final TextStyle TO_MOVE = TextStyle.of(221).on(GREEN).bold().inverse();
    private static final int SIDE_COLUMNS = 16;
    private static final int SIDE_ROW = 4;
    private static final int NAME_COLUMNS = 20;

    /** Where each place's card lies, clockwise from the bottom. */
    private static final List<Integer> CARD_X = List.of(25, 19, 25, 31);

    private static final List<Integer> CARD_Y = List.of(7, 4, 2, 4);

    private final SpadesRoomView table;
    private final List<Integer> toMove;

    TablePicture(SpadesRoomView table, List<Integer> toMove) {
        this.table = table;
        this.toMove = toMove;
    }

    void draw(Canvas canvas) {
        canvas.frame("", EDGE);
        canvas.region(1, 1, WIDTH - 2, HEIGHT - 2).fill(FELT);
        drawEnd(canvas, table.seatAt(0), HEIGHT - 1);
        drawEnd(canvas, table.seatAt(2), 0);
        drawSide(canvas.region(2, SIDE_ROW, SIDE_COLUMNS, 7), table.seatAt(1));
        drawSide(canvas.region(WIDTH - 1 - SIDE_COLUMNS, SIDE_ROW, SIDE_COLUMNS, 7), table.seatAt(3));
        canvas.centre(1, String.join("  ", cards(table.seatAt(2))), FELT);
        drawTrick(canvas);
    }

    private void drawTrick(Canvas canvas) {
        Trick finished = table.finishedTrick();
        for (PlayedCard played : finished == null ? table.view().trick() : finished.cards()) {
            int place = table.placeOf(played.seat());
            boolean won = finished != null && finished.winner() == played.seat();
            CardPicture.draw(
                    canvas,
                    CARD_X.get(place),
                    CARD_Y.get(place),
                    played.card(),
                    won ? CardPicture.Look.MARKED : CardPicture.Look.NORMAL);
        }
    }

    /** Labels the top or the bottom seat, on the table's edge. */
    private void drawEnd(Canvas canvas, int seat, int y) {
        String name = " " + label(seat, NAME_COLUMNS) + " ";
        String standing = standing(seat).isEmpty() ? "" : " " + standing(seat) + " ";
        int x = (WIDTH - TextWidth.width(name + standing)) / 2;
        canvas.write(canvas.write(x, y, name, style(seat)), y, standing, FELT);
    }

    private void drawSide(Canvas canvas, int seat) {
        canvas.write(0, 0, label(seat, SIDE_COLUMNS), style(seat));
        canvas.write(0, 1, standing(seat), FELT);
        canvas.write(0, 3, cards(seat), FELT);
    }

    private String label(int seat, int columns) {
        String mark = toMove.contains(seat) ? "▸ " : "";
        return mark + TextWidth.clip(table.roomView().name(seat), columns - mark.length());
    }

    private TextStyle style(int seat) {
        return toMove.contains(seat) ? TO_MOVE : FELT.bold();
    }

    private String standing(int seat) {
        String tally = table.tally(seat);
        return tally.isEmpty() && seat == table.view().dealer() ? "dealer" : tally;
    }

    /** Lists a seat's cards by suit if the viewer may see them, and otherwise shows a back for each. */
    private List<String> cards(int seat) {
        List<List<String>> hands = table.view().hands();
        if (hands == null) {
            return List.of("▒".repeat(table.cardsLeft(seat)));
        }
        return SpadesText.SUITS
                .chars()
                .mapToObj(suit -> SpadesText.inSuit(hands.get(seat), (char) suit))
                .filter(cards -> !cards.isEmpty())
                .map(TablePicture::suitLine)
                .toList();
    }

    /** A suit that is too long for the side of the table loses its spaces. */
    private static String suitLine(List<String> cards) {
        String symbol = SpadesText.symbol(SpadesText.suit(cards.get(0))) + " ";
        List<String> ranks = cards.stream().map(SpadesText::rank).toList();
        String spaced = symbol + String.join(" ", ranks);
        return spaced.length() <= SIDE_COLUMNS ? spaced : symbol + String.join("", ranks);
    }
}
