package dev.parlour.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The part of a {@link RoomState} that says who wants a draw, and who a takeback. */
final class GameOffers {
    private final Seats seats;
    private final SortedSet<Integer> draw = new TreeSet<>();
    private final List<Integer> takeback = new ArrayList<>(0);

    GameOffers(Seats seats) {
        this.seats = seats;
    }

    List<Integer> draw() {
        return List.copyOf(draw);
    }

    /** Gives the seat that has asked, and then those that have agreed. */
    List<Integer> takeback() {
        return List.copyOf(takeback);
    }

    void restoreDraw(List<Integer> offerers) {
        draw.addAll(offerers);
    }

    void apply(JournalEntry.Drew drew) {
        if (drew.offered()) {
            draw.add(drew.seat());
            seats.get(drew.seat()).drawOfferedOnTurn = seats.turn(drew.seat());
        } else {
            draw.clear();
        }
    }

    void apply(JournalEntry.TakebackAsked asked) {
        if (!asked.wanted()) {
            takeback.clear();
            return;
        }
        if (takeback.isEmpty()) {
            seats.get(asked.seat()).takebackAskedOnTurn = seats.turn(asked.seat());
        }
        takeback.add(asked.seat());
    }

    /** Making a move declines the others' offers of a draw, unless that would tell who has moved. */
    void moved(int seat, boolean hidesTurn) {
        if (!draw.contains(seat) && !seats.hasForfeited(seat) && !hidesTurn) {
            draw.clear();
        }
        positionChanged();
    }

    /** A takeback is asked for in one position, and would mean something else in the next. */
    void positionChanged() {
        takeback.clear();
    }

    void clear() {
        draw.clear();
        takeback.clear();
    }
}
