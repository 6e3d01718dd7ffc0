package dev.parlour.game;

import java.util.List;

/** An event that only some seats are sent. Give it wherever an event goes. A replay shows it, as it does all secrets. */
public record Addressed(Record event, List<Integer> seats) {

    /** Addresses an event to one seat. */
    public static Addressed to(int seat, Record event) {
        return new Addressed(event, List.of(seat));
    }
}
