package dev.parlour.cli.games.spades;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import java.util.List;
import java.util.Optional;

/** The player's own cards, and the bid or card that they are choosing by arrows, by typing or by a click. */
final class HandPicker {
    /** A middling bid, so that a stray Enter never bids nil. */
    private static final int FIRST_BID = 3;

    private static final int LONGEST_ENTRY = 20;
    private static final int CARD_STEP = CardPicture.WIDTH + 1;

    private String typed = "";
    private int bid = FIRST_BID;

    /** The cursor, as an index into the playable cards. */
    private int cursor;

    void reset() {
        typed = "";
        bid = FIRST_BID;
        cursor = 0;
    }

    String typed() {
        return typed;
    }

    /** Moves the cursor, or edits what has been typed. */
    void press(Key key, SpadesView view) {
        boolean bidding = view.phase() == Phase.BIDDING;
        if (key instanceof Key.Arrow arrow) {
            int step = arrow.dx - arrow.dy;
            if (bidding) {
                bid = Math.max(0, Math.min(SpadesRoomView.TRICKS, bid().orElse(bid) + step));
            } else if (!view.hand().isEmpty()) {
                int from = card(view).map(view.playable()::indexOf).orElse(cursor);
                cursor = Math.floorMod(from + step, view.playable().size());
            }
            typed = "";
        } else if (key == Key.Named.BACKSPACE && !typed.isEmpty()) {
            typed = typed.substring(0, typed.offsetByCodePoints(typed.length(), -1));
        } else if (key instanceof Key.Typed letter && typed.length() < LONGEST_ENTRY) {
            String next = Character.toString(letter.glyph());
            typed = (startsAfresh(next, bidding) ? next : typed + next).stripLeading();
        }
    }

    /** Says whether a character begins another choice, so that a player may change their mind without Backspace. */
    private boolean startsAfresh(String next, boolean bidding) {
        return bidding
                ? bid().isPresent()
                        && next.matches("[0-9nN]")
                        && SpadesParser.bid(typed + next).isEmpty()
                : SpadesParser.cards(typed).size() == 1 && next.matches("(?i)[1-9tjqka]");
    }

    /** Takes the choice as a move, or as the reason why it is none. */
    ParsedLine take(SpadesView view) {
        String line = typed;
        typed = "";
        if (!line.isEmpty()) {
            return SpadesParser.parse(line, view);
        }
        return view.phase() == Phase.BIDDING
                ? ParsedLine.move(new SpadesMove.Bid(bid))
                : ParsedLine.move(new SpadesMove.Play(card(view).orElseThrow()));
    }

    /** Takes a clicked bid or card as a move, or as the reason why it is none. */
    ParsedLine take(SpadesMove clicked, SpadesView view) {
        typed = "";
        if (clicked instanceof SpadesMove.Play play) {
            return view.phase() == Phase.BIDDING
                    ? new ParsedLine.Reply("Make your bid first.")
                    : SpadesParser.parse(play.card(), view);
        }
        return ParsedLine.move((Record) clicked);
    }

    /** Gives the bid that Enter would make. */
    Optional<Integer> bid() {
        return typed.isEmpty() ? Optional.of(bid) : SpadesParser.bid(typed);
    }

    /** Gives the card that Enter would play. */
    Optional<String> card(SpadesView view) {
        List<String> playable = view.playable();
        if (typed.isEmpty()) {
            return playable.stream()
                    .skip(Math.min(cursor, Math.max(0, playable.size() - 1)))
                    .findFirst();
        }
        List<String> meant =
                SpadesParser.cards(typed).stream().filter(playable::contains).toList();
        return meant.size() == 1 ? Optional.of(meant.get(0)) : Optional.empty();
    }

    void drawBids(Canvas row) {
        int x = (row.width() - (4 * (SpadesRoomView.TRICKS + 1))) / 2 - 3;
        for (int tricks = 0; tricks <= SpadesRoomView.TRICKS; tricks++) {
            boolean here = bid().equals(Optional.of(tricks));
            String word = SpadesText.bid(tricks);
            row.region(x, 0, word.length() + 2, 1).clickable(new SpadesMove.Bid(tricks));
            x = 1
                    + row.write(
                            x,
                            0,
                            here ? "[" + word + "]" : " " + word + " ",
                            here ? TextStyle.ACCENT.bold().inverse() : TextStyle.PLAIN);
        }
    }

    /** Draws the bottom seat's cards. While one is being chosen, those that may be played are raised by a row. */
    void drawHand(Canvas canvas, SpadesRoomView table, boolean choosing) {
        SpadesView view = table.view();
        List<String> hand = view.hands() == null ? view.hand() : view.hands().get(table.seatAt(0));
        boolean hidden = view.hands() == null && !table.isSeated();
        int count = hidden ? table.cardsLeft(table.seatAt(0)) : hand.size();
        List<String> playable = choosing ? view.playable() : List.of();
        Optional<String> chosen = choosing ? card(view) : Optional.empty();
        for (int at = 0; at < count; at++) {
            int x = (canvas.width() - (count * CARD_STEP) + 1) / 2 + (at * CARD_STEP);
            if (!hidden) {
                canvas.region(x, 0, CardPicture.WIDTH, CardPicture.HEIGHT + 1)
                        .clickable(new SpadesMove.Play(hand.get(at)));
            }
            if (hidden) {
                CardPicture.drawBack(canvas, x, 1);
            } else if (chosen.equals(Optional.of(hand.get(at)))) {
                CardPicture.draw(canvas, x, 0, hand.get(at), CardPicture.Look.MARKED);
                canvas.write(x + 2, CardPicture.HEIGHT, "▲", TextStyle.ACCENT.bold());
            } else if (playable.contains(hand.get(at))) {
                CardPicture.draw(canvas, x, 0, hand.get(at), CardPicture.Look.NORMAL);
            } else {
                CardPicture.draw(
                        canvas, x, 1, hand.get(at), choosing ? CardPicture.Look.DIMMED : CardPicture.Look.NORMAL);
            }
        }
    }
}
