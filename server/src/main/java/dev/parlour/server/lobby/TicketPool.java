package dev.parlour.server.lobby;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The tickets that ask for the same terms, and the rule for grouping them by rating. */
final class TicketPool {
    private static final int FIRST_WINDOW = 150;
    private static final int WIDER_PER_SECOND = 100;
    private static final long ANYONE_AFTER_MILLIS = 8_000;

    private final int seats;
    private final List<Ticket> byRating = new ArrayList<>();

    TicketPool(int seats) {
        this.seats = seats;
    }

    void add(Ticket ticket) {
        byRating.add(ticket);
        byRating.sort(Comparator.comparingInt(Ticket::rating));
    }

    void remove(Ticket ticket) {
        byRating.remove(ticket);
    }

    int size() {
        return byRating.size();
    }

    boolean couldFillARoom() {
        return byRating.size() >= seats;
    }

    /** Removes and returns each group that is close enough in rating to play now, the closest first. */
    List<List<Ticket>> takeGroups(long now) {
        List<List<Ticket>> groups = new ArrayList<>();
        for (List<Ticket> group = closest(now); !group.isEmpty(); group = closest(now)) {
            groups.add(new ArrayList<>(group));
            group.clear();
        }
        return groups;
    }

    private List<Ticket> closest(long now) {
        List<Ticket> best = List.of();
        for (int first = 0; first + seats <= byRating.size(); first++) {
            List<Ticket> group = byRating.subList(first, first + seats);
            if (mayBeSeated(group, now) && (best.isEmpty() || spread(group) < spread(best))) {
                best = group;
            }
        }
        return best;
    }

    /** The longest wait in a group sets the allowed rating gap. A group of only bots never waits. */
    private static boolean mayBeSeated(List<Ticket> group, long now) {
        long waited =
                Math.max(0, now - group.stream().mapToLong(Ticket::since).min().orElse(now));
        return waited >= ANYONE_AFTER_MILLIS
                || spread(group) <= FIRST_WINDOW + WIDER_PER_SECOND * waited / 1000
                || group.stream().allMatch(ticket -> ticket.player().player().bot());
    }

    private static int spread(List<Ticket> group) {
        return group.get(group.size() - 1).rating() - group.get(0).rating();
    }
}
