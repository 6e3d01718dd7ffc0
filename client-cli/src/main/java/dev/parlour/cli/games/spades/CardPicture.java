package dev.parlour.cli.games.spades;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import java.util.List;

/** Draws playing cards. A card's state shows in its border, so that it does not depend on colour. */
final class CardPicture {
    static final int WIDTH = 5;
    static final int HEIGHT = 4;

    /** How a card stands out. */
    enum Look {
        NORMAL(231, "╭─╮│╰╯"),
        /** It may not be played now. */
        DIMMED(248, "╭─╮│╰╯"),
        /** It is under the cursor, or has taken the trick. */
        MARKED(229, "╔═╗║╚╝");

        private final int paper;
        private final String border;

        Look(int paper, String border) {
            this.paper = paper;
            this.border = border;
        }
    }

    private static final int BLACK = 16;
    private static final int RED = 160;
    private static final TextStyle BACK = TextStyle.of(153).on(24);

    private CardPicture() {}

    static void draw(Canvas canvas, int x, int y, String card, Look look) {
        char suit = SpadesText.suit(card);
        TextStyle ink = TextStyle.of(isRed(suit) ? RED : BLACK).on(look.paper);
        String border = look == Look.MARKED && !canvas.unicode() ? "#=####" : look.border;
        drawBorder(
                canvas,
                x,
                y,
                border,
                TextStyle.of(look == Look.MARKED ? BLACK : 244).on(look.paper));
        canvas.write(x + 1, y + 1, SpadesText.rank(card), ink);
        canvas.write(x + 2, y + 2, SpadesText.symbol(suit), ink);
    }

    static void drawBack(Canvas canvas, int x, int y) {
        drawBorder(canvas, x, y, Look.NORMAL.border, BACK);
        canvas.write(x + 1, y + 1, List.of("▒▒▒", "▒▒▒"), BACK);
    }

    /** Writes a card within a line of text, and returns the column after it. */
    static int write(Canvas canvas, int x, int y, String card) {
        char suit = SpadesText.suit(card);
        return canvas.write(
                x, y, SpadesText.rank(card) + SpadesText.symbol(suit), isRed(suit) ? TextStyle.BAD : TextStyle.PLAIN);
    }

    private static boolean isRed(char suit) {
        return suit == 'H' || suit == 'D';
    }

    /** The border's characters are the top left, the horizontal, the top right, the vertical and the bottom corners. */
    private static void drawBorder(Canvas canvas, int x, int y, String border, TextStyle style) {
        String rule = border.substring(1, 2).repeat(WIDTH - 2);
        String sides = border.charAt(3) + " ".repeat(WIDTH - 2) + border.charAt(3);
        String top = border.charAt(0) + rule + border.charAt(2);
        canvas.write(x, y, List.of(top, sides, sides, border.charAt(4) + rule + border.charAt(5)), style);
    }
}
