package dev.parlour.cli.games.spades;

import dev.parlour.cli.room.RoomView;
import dev.parlour.games.spades.HandScore;
import dev.parlour.games.spades.SpadesEvent;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.Trick;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room whose view has been decoded as Spades', with the names and sentences that both modes show. */
record SpadesRoomView(RoomView roomView, SpadesView view) {
    static final int SEATS = 4;
    static final int TRICKS = 13;

    private static final int BAG_LIMIT = 10;

    private static final List<String> FROM_A_SEAT = List.of("you", "left", "partner", "right");
    private static final List<String> COMPASS = List.of("South", "West", "North", "East");

    static SpadesRoomView of(RoomView roomView) {
        return new SpadesRoomView(roomView, roomView.view(SpadesView.class));
    }

    boolean isSeated() {
        return roomView.room().seat() != null;
    }

    boolean isBidding() {
        return view.phase() == Phase.BIDDING;
    }

    /** Says whether the hand has just been dealt, and nobody has bid. */
    boolean isFresh() {
        return view.bids().stream().allMatch(Objects::isNull);
    }

    /** Gives the seat that is so many places clockwise from the bottom of the table. */
    int seatAt(int place) {
        return (roomView.nearSeat() + place) % SEATS;
    }

    int placeOf(int seat) {
        return Math.floorMod(seat - roomView.nearSeat(), SEATS);
    }

    /** Lists the teams, with the viewer's first. */
    List<Integer> teams() {
        return List.of(seatAt(0) % 2, seatAt(1) % 2);
    }

    /** Names a seat, and adds where it is if another has the same name, as the server's bots do. */
    String name(int seat) {
        String name = roomView.name(seat);
        boolean shared = IntStream.range(0, SEATS)
                .anyMatch(other -> other != seat && roomView.name(other).equals(name));
        String place = (isSeated() ? FROM_A_SEAT : COMPASS).get(placeOf(seat));
        return shared && !roomView.isMine(seat) ? name + " [" + place + "]" : name;
    }

    /** Names a team in a few columns. */
    String teamLabel(int team) {
        boolean near = team == teams().get(0);
        if (isSeated()) {
            return near ? "We" : "They";
        }
        return near ? "N-S" : "E-W";
    }

    /** Names a team by its players. */
    String partners(int team) {
        int first = placeOf(team) % 2;
        return name(seatAt(first)) + " and " + name(seatAt(first + 2));
    }

    /** Counts a team's tricks in this hand, with those of a failed nil. */
    int tricks(int team) {
        return view.tricks().get(team) + view.tricks().get(team + 2);
    }

    int cardsLeft(int seat) {
        return TRICKS
                - (int) view.played().stream()
                        .filter(played -> played.seat() == seat)
                        .count();
    }

    /** Says how a seat stands against its bid. */
    String tally(int seat) {
        Integer bid = view.bids().get(seat);
        int taken = view.tricks().get(seat);
        if (bid == null) {
            return "";
        }
        String made = "bid " + SpadesText.bid(bid);
        return isBidding() ? made : made + ", took " + taken;
    }

    /** Says how many more tricks a team needs. Those that a nil bidder takes do not count. */
    int needs(int team) {
        int needed = 0;
        for (int seat = team; seat < SEATS; seat += 2) {
            int bid = Objects.requireNonNullElse(view.bids().get(seat), 0);
            needed += bid == 0 ? 0 : bid - view.tricks().get(seat);
        }
        return Math.max(0, needed);
    }

    /** Gives this hand's last trick while it lies on the table, which is until the next card is led. */
    @Nullable
    Trick finishedTrick() {
        return view.trick().isEmpty() && !view.played().isEmpty() ? view.lastTrick() : null;
    }

    List<SpadesEvent> events() {
        return roomView.update().events().stream()
                .map(event -> event.asOneOf(SpadesEvent.class))
                .toList();
    }

    /** Tells a bid, a card or a trick in a sentence. Other events have none. */
    String describe(SpadesEvent event) {
        // The name goes in last, so that braces in it stay text.
        if (event instanceof SpadesEvent.Bid bid) {
            return timedOut(bid.timedOut())
                    + SpadesText.event("bid")
                            .replace("{bid}", SpadesText.bid(bid.tricks()))
                            .replace("{name}", name(bid.seat()));
        } else if (event instanceof SpadesEvent.Played played) {
            return timedOut(played.timedOut())
                    + SpadesText.event("played")
                            .replace("{card}", SpadesText.name(played.card()))
                            .replace("{name}", name(played.seat()));
        } else if (event instanceof SpadesEvent.TrickWon won) {
            return SpadesText.event("trickWon").replace("{name}", name(won.seat()));
        }
        return "";
    }

    private static String timedOut(@Nullable Boolean timedOut) {
        return Boolean.TRUE.equals(timedOut) ? SpadesText.event("timedOut") + " " : "";
    }

    /**
     * Rebuilds the table as it stood after the last trick of the hand that has just been scored. The server never
     * sends that view, because it scores the hand and deals the next in one step.
     */
    SpadesRoomView beforeScoring() {
        HandScore hand = view.sheet().get(view.sheet().size() - 1);
        Trick last = Objects.requireNonNull(view.lastTrick());
        return new SpadesRoomView(
                roomView,
                new SpadesView(
                        Phase.PLAYING,
                        view.sheet().size(),
                        view.phase() == Phase.OVER ? view.dealer() : Math.floorMod(view.dealer() - 1, SEATS),
                        List.of(),
                        Collections.nCopies(SEATS, List.of()),
                        new ArrayList<>(hand.bids()),
                        hand.tricks(),
                        List.of(),
                        last.cards(),
                        last,
                        true,
                        Stream.of(0, 1)
                                .map(team ->
                                        view.scores().get(team) - hand.points().get(team))
                                .toList(),
                        Stream.of(0, 1).map(this::bagsBeforeLastHand).toList(),
                        view.sheet().subList(0, view.sheet().size() - 1),
                        view.target()));
    }

    private int bagsBeforeLastHand(int team) {
        HandScore hand = view.sheet().get(view.sheet().size() - 1);
        return Math.floorMod(view.bags().get(team) - hand.bags().get(team), BAG_LIMIT);
    }

    /** Says what the last hand's points do not show by themselves: each nil, and any penalty for bags. */
    List<String> scoringNotes() {
        HandScore hand = view.sheet().get(view.sheet().size() - 1);
        List<String> notes = new ArrayList<>();
        for (int seat = 0; seat < SEATS; seat++) {
            if (hand.bids().get(seat) == 0) {
                notes.add(name(seat) + (hand.tricks().get(seat) == 0 ? " made nil: +100." : " failed nil: -100."));
            }
        }
        for (int team : teams()) {
            if (bagsBeforeLastHand(team) + hand.bags().get(team) > view.bags().get(team)) {
                notes.add(partners(team) + " reached ten bags: -100.");
            }
        }
        return notes;
    }
}
