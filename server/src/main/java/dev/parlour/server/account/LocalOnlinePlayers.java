package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomChangeNotification;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

/**
 * The players who are connected to this server. A ban, a logout, a rename or an invitation reaches their connections, including those
 * whose credentials are being checked at that moment.
 */
public final class LocalOnlinePlayers implements OnlinePlayers {

    /** An authenticated connection. Its methods are called from any thread, and must not block. */
    public interface Listener {
        /** Tells the client why, and closes. */
        void dismiss(Refusal why);

        /** Tells the client that it is logged out and closes, if it uses one of these tokens. */
        void logOut(Set<String> tokenHashes);

        /** Takes the player's new name. */
        void rename(Player player);

        /** Reports activity in one of the player's rooms. */
        void tell(RoomChangeNotification activity);
    }

    /** A recent change to a player. Its effect updates an identity that was read before it, or throws a refusal. */
    private record Change(long number, String playerId, UnaryOperator<Identity> effect) {}

    private static final int MAX_RECENT_CHANGES = 1_000;

    private final Map<Listener, Identity> identities = new HashMap<>();
    private final Map<String, Set<Listener>> byPlayer = new HashMap<>();
    private final Deque<Change> recentChanges = new ArrayDeque<>();
    private long changes;

    /** Returns the count of changes so far. Read it before checking credentials, and pass it to {@link #add}. */
    public synchronized long version() {
        return changes;
    }

    /**
     * Registers a connection, and returns its identity with any rename since {@code sinceVersion} applied.
     *
     * @throws Refusal if the player was dismissed or the token revoked since then, or if too much has changed to tell
     */
    public synchronized Identity add(Listener listener, Identity checked, long sinceVersion) {
        if (changes - sinceVersion > MAX_RECENT_CHANGES) {
            throw Refusal.unavailable();
        }
        String playerId = checked.player().id();
        Identity identity = checked;
        if (changes > sinceVersion) {
            for (Change change : recentChanges) {
                if (change.number() > sinceVersion && change.playerId().equals(playerId)) {
                    identity = change.effect().apply(identity);
                }
            }
        }
        remove(listener);
        identities.put(listener, identity);
        byPlayer.computeIfAbsent(playerId, id -> new HashSet<>(2)).add(listener);
        return identity;
    }

    public synchronized void remove(Listener listener) {
        Identity identity = identities.remove(listener);
        if (identity != null) {
            byPlayer.computeIfPresent(
                    identity.player().id(), (id, all) -> all.remove(listener) && all.isEmpty() ? null : all);
        }
    }

    @Override
    public void tell(RoomChangeNotification activity) {
        Integer seat = activity.activity().seat();
        if (activity.invitation() != null && activity.activity().status() == RoomStatus.WAITING && seat != null) {
            rememberSeat(activity.playerId(), activity.activity().room(), seat);
        }
        connectionsOf(activity.playerId()).forEach(listener -> listener.tell(activity));
    }

    @Override
    public synchronized void dismiss(String playerId, Refusal why) {
        remember(playerId, identity -> {
            throw why;
        });
        connectionsOf(playerId).forEach(listener -> listener.dismiss(why));
    }

    @Override
    public synchronized CompletableFuture<Void> logOut(String playerId, List<String> tokenHashes) {
        Set<String> ended = Set.copyOf(tokenHashes);
        remember(playerId, identity -> {
            if (ended.contains(identity.tokenHash())) {
                throw Accounts.badToken();
            }
            return identity;
        });
        connectionsOf(playerId).forEach(listener -> listener.logOut(ended));
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public synchronized void rename(Player player) {
        remember(player.id(), identity -> identity.renamedTo(player));
        for (Listener listener : connectionsOf(player.id())) {
            identities.computeIfPresent(listener, (same, identity) -> identity.renamedTo(player));
            listener.rename(player);
        }
    }

    @Override
    public List<Player> players() {
        List<Identity> snapshot;
        synchronized (this) {
            snapshot = List.copyOf(identities.values());
        }
        return snapshot.stream()
                .map(Identity::player)
                .distinct()
                .sorted(Comparator.comparing(Player::name))
                .toList();
    }

    /** A player who is just connecting would hear no invitation, and may have had their seats read before it. */
    private synchronized void rememberSeat(String playerId, String room, int seat) {
        remember(playerId, identity -> {
            Map<String, Integer> seats = new LinkedHashMap<>(identity.seats());
            seats.put(room, seat);
            return new Identity(
                    identity.player(),
                    identity.token(),
                    seats,
                    identity.renamed(),
                    identity.tournaments(),
                    identity.turns());
        });
    }

    private void remember(String playerId, UnaryOperator<Identity> effect) {
        recentChanges.addLast(new Change(++changes, playerId, effect));
        if (recentChanges.size() > MAX_RECENT_CHANGES) {
            recentChanges.removeFirst();
        }
    }

    private synchronized List<Listener> connectionsOf(String playerId) {
        return List.copyOf(byPlayer.getOrDefault(playerId, Set.of()));
    }
}
