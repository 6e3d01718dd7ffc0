package dev.parlour.server.lobby;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tracks who in one pool is to be offered bots, who has been, and who has accepted. */
final class BotOffers {
    private static final long OFFER_AFTER_MILLIS = 10_000;

    /** How long someone who has accepted waits for the others who hold an offer, so that they can share a table. */
    private static final long GATHER_MILLIS = 3_000;

    private final Set<Ticket> toOffer = new LinkedHashSet<>();
    private final Set<Ticket> offered = new LinkedHashSet<>();
    private final List<Ticket> accepted = new ArrayList<>();

    /** A program is offered nothing, since it queues in order to meet other players. */
    void add(Ticket ticket) {
        if (ticket.acceptsBots()) {
            accepted.add(ticket);
        } else if (ticket.request().layout().hasBots() && !ticket.isBot()) {
            toOffer.add(ticket);
        }
    }

    void remove(Ticket ticket) {
        toOffer.remove(ticket);
        offered.remove(ticket);
        accepted.remove(ticket);
    }

    int acceptedCount() {
        return accepted.size();
    }

    boolean awaitsTime() {
        return !toOffer.isEmpty() || !accepted.isEmpty();
    }

    /** Gives the tickets whose offer is due, each only once. */
    List<Ticket> takeDue(long now) {
        List<Ticket> due = toOffer.stream()
                .takeWhile(ticket -> now - ticket.since() >= OFFER_AFTER_MILLIS)
                .toList();
        due.forEach(toOffer::remove);
        offered.addAll(due);
        return due;
    }

    /** Removes and returns those who start a game with bots now, who may be none. */
    List<Ticket> takeGroup(long now) {
        if (accepted.isEmpty()) {
            return List.of();
        }
        Ticket first = accepted.get(0);
        boolean othersMayJoin = !offered.isEmpty()
                && accepted.size() < first.request().layout().seats()
                && now - first.since() < GATHER_MILLIS;
        if (othersMayJoin) {
            return List.of();
        }
        List<Ticket> group = List.copyOf(accepted);
        accepted.clear();
        return group;
    }
}
