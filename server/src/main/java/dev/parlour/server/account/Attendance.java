package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.RoomNews;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who is connected now, so that the operator can see them and show one the door. */
public final class Attendance implements Roll {

    /** A connection that has said who it is. */
    public interface Attendee {
        /** Tells the client why, and closes. It is called from any thread, and must not block. */
        void dismiss(Refusal why);

        /** Hears of one of the player's rooms. It is called from any thread, and must not block. */
        void tell(RoomNews news);
    }

    private record Dismissal(long number, String playerId, Refusal why) {}

    private static final int REMEMBERED = 1_000;

    private final Map<Attendee, Player> present = new HashMap<>();
    private final Map<String, Set<Attendee>> byPlayer = new HashMap<>();
    private final Deque<Dismissal> latest = new ArrayDeque<>();
    private long dismissals;

    /** Gives the mark to take before credentials are checked, and to hand to {@link #enter} afterwards. */
    public synchronized long mark() {
        return dismissals;
    }

    /** Notes who a connection is, or refuses a player who was dismissed while their credentials were being checked. */
    public synchronized void enter(Attendee attendee, Player player, long mark) {
        for (Dismissal dismissal : latest) {
            if (dismissal.number() <= mark) {
                break;
            }
            if (dismissal.playerId().equals(player.id())) {
                throw dismissal.why();
            }
        }
        leave(attendee);
        present.put(attendee, player);
        byPlayer.computeIfAbsent(player.id(), id -> new HashSet<>(2)).add(attendee);
    }

    public synchronized void leave(Attendee attendee) {
        Player player = present.remove(attendee);
        if (player != null) {
            byPlayer.computeIfPresent(player.id(), (id, all) -> all.remove(attendee) && all.isEmpty() ? null : all);
        }
    }

    @Override
    public void tell(RoomNews news) {
        connectionsOf(news.playerId()).forEach(attendee -> attendee.tell(news));
    }

    @Override
    public synchronized void dismiss(String playerId, Refusal why) {
        latest.addFirst(new Dismissal(++dismissals, playerId, why));
        if (latest.size() > REMEMBERED) {
            latest.removeLast();
        }
        connectionsOf(playerId).forEach(attendee -> attendee.dismiss(why));
    }

    @Override
    public List<Player> players() {
        List<Player> players;
        synchronized (this) {
            players = List.copyOf(present.values());
        }
        return players.stream()
                .distinct()
                .sorted(Comparator.comparing(Player::name))
                .toList();
    }

    private synchronized List<Attendee> connectionsOf(String playerId) {
        return List.copyOf(byPlayer.getOrDefault(playerId, Set.of()));
    }
}
