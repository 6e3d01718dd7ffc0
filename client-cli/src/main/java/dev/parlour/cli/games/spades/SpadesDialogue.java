package dev.parlour.cli.games.spades;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.spades.HandScore;
import dev.parlour.games.spades.SpadesEvent;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.games.spades.SpadesView.Trick;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Spades, line by line. Events tell the game, so the table is printed only on arrival and on request. */
final class SpadesDialogue implements Dialogue {

    @Override
    public List<String> help() {
        return List.of(
                "Bid the tricks that you expect to take: a number, or nil.",
                SpadesText.TEXT.nil(),
                "Play a card by its rank and suit: AS, 10d, queen of hearts. Either will do alone",
                "if it fits one playable card. Enter plays a card that is your only choice.");
    }

    @Override
    public List<String> describeEvent(Payload payload, RoomView roomView) {
        SpadesRoomView table = SpadesRoomView.of(roomView);
        SpadesEvent event = payload.asOneOf(SpadesEvent.class);
        if (event instanceof SpadesEvent.Dealt dealt) {
            // The prompt shows the cards to the first bidder, and a replay lists all four hands.
            return table.isSeated() && !roomView.mayMove() ? List.of(yourHand(dealt.cards())) : List.of();
        } else if (event instanceof SpadesEvent.HandScored) {
            return scoring(table);
        } else if (event instanceof SpadesEvent.TrickWon won) {
            SpadesRoomView after = table.isBidding() ? table.beforeScoring() : table;
            return List.of(table.describe(event) + " (" + RoomText.label(after.tally(won.seat())) + ".)", "");
        } else if (event instanceof SpadesEvent.Bid && !table.isBidding()) {
            return List.of(table.describe(event), "Contracts: " + byTeam(table, team -> contract(table, team)), "");
        }
        return List.of(table.describe(event));
    }

    private static List<String> scoring(SpadesRoomView table) {
        SpadesView view = table.view();
        HandScore hand = view.sheet().get(view.sheet().size() - 1);
        List<String> lines = new ArrayList<>();
        for (int team : table.teams()) {
            lines.add("%s bid %s and took %d: %s."
                    .formatted(
                            table.partners(team),
                            SpadesText.contract(hand.bids(), team),
                            hand.tricks().get(team) + hand.tricks().get(team + 2),
                            SpadesText.signed(hand.points().get(team))));
        }
        lines.addAll(table.scoringNotes());
        lines.add(score(table));
        if (table.isBidding()) {
            lines.addAll(List.of("", heading(table)));
        }
        return lines;
    }

    @Override
    public List<String> recap(RoomView roomView) {
        SpadesRoomView table = SpadesRoomView.of(roomView);
        Trick last = table.finishedTrick();
        return last == null
                ? List.of()
                : List.of(table.name(last.winner()) + " took the last trick: " + codes(last.cards()) + ".");
    }

    @Override
    public List<String> draw(RoomView roomView) {
        SpadesRoomView table = SpadesRoomView.of(roomView);
        SpadesView view = table.view();
        List<String> lines = new ArrayList<>(List.of(heading(table), score(table)));
        for (int place = 0; place < SpadesRoomView.SEATS; place++) {
            int seat = table.seatAt(place);
            String tally = table.tally(seat);
            String cards =
                    view.hands() == null ? "" : SpadesText.codes(view.hands().get(seat));
            lines.add("  %s %s: %s  %s"
                    .formatted(
                            String.format(Locale.ROOT, "%-4s", table.teamLabel(seat % 2)),
                            table.name(seat),
                            tally.isEmpty() ? "no bid yet" : tally,
                            cards)
                    .stripTrailing());
        }
        if (!view.trick().isEmpty()) {
            lines.add("On the table: " + codes(view.trick()) + ", led by "
                    + table.name(view.trick().get(0).seat()) + ".");
        }
        if (!view.hand().isEmpty() && !roomView.mayMove()) {
            lines.add(yourHand(view.hand()));
        }
        return lines;
    }

    @Override
    public boolean shouldRedraw(RoomView roomView, RoomView lastDrawn) {
        return false;
    }

    @Override
    public List<String> choices(RoomView roomView) {
        SpadesView view = roomView.view(SpadesView.class);
        String hand = yourHand(view.hand());
        if (view.phase() == Phase.BIDDING) {
            return List.of(hand);
        }
        boolean any = view.playable().size() == view.hand().size();
        return List.of(hand, "Playable:  " + (any ? "any" : SpadesText.codes(view.playable())));
    }

    @Override
    public String prompt(RoomView roomView) {
        SpadesRoomView table = SpadesRoomView.of(roomView);
        if (table.isBidding()) {
            return "Your bid (1 to 13, or nil):";
        }
        int needed = table.needs(table.teams().get(0));
        return (table.view().trick().isEmpty() ? "Your lead" : "Your card")
                + (needed == 0 ? ":" : " (your side needs " + needed + " more):");
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        return SpadesParser.parse(line, roomView.view(SpadesView.class));
    }

    @Override
    public ParsedLine parseBlank(RoomView roomView) {
        SpadesView view = roomView.view(SpadesView.class);
        return view.phase() == Phase.PLAYING && view.playable().size() == 1
                ? ParsedLine.move(new SpadesMove.Play(view.playable().get(0)))
                : new ParsedLine.Partial();
    }

    private static String heading(SpadesRoomView table) {
        SpadesView view = table.view();
        return "Hand " + view.handNumber() + ". " + table.name(view.dealer()) + " dealt.";
    }

    private static String score(SpadesRoomView table) {
        SpadesView view = table.view();
        return "Score, to " + view.target() + ": "
                + byTeam(
                        table,
                        team -> view.scores().get(team) + " ("
                                + SpadesText.count(view.bags().get(team), "bag") + ")");
    }

    private static String contract(SpadesRoomView table, int team) {
        return SpadesText.contract(table.view().bids(), team);
    }

    private static String byTeam(SpadesRoomView table, IntFunction<String> figure) {
        return table.teams().stream()
                .map(team -> table.teamLabel(team) + " " + figure.apply(team))
                .collect(Collectors.joining(", ", "", "."));
    }

    private static String yourHand(List<String> cards) {
        return "Your hand: " + SpadesText.codes(cards);
    }

    private static String codes(List<PlayedCard> cards) {
        return cards.stream().map(played -> SpadesText.code(played.card())).collect(Collectors.joining(" "));
    }
}
