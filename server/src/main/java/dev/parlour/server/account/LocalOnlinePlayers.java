package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomActivity;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

/**
 * Who is connected to this server now. A change to a player reaches their connections, and also those whose credentials
 * are being checked at that moment.
 */
public final class LocalOnlinePlayers implements OnlinePlayers {

    /** A connection that has said who it is. Its methods are called from any thread, and must not block. */
    public interface Listener {
        /** Tells the client why, and closes. */
        void dismiss(Refusal why);

        /** Tells the client that it is logged out and closes, if it uses one of these tokens. */
        void logOut(Set<String> tokenHashes);

        /** Takes the player's new name. */
        void rename(Player player);

        /** Hears of one of the player's rooms. */
        void tell(RoomActivity activity);
    }

    /** Something that happened to a player. Its effect on an identity read before it may be to throw a refusal. */
    private record Change(long number, String playerId, UnaryOperator<Identity> effect) {}

    private static final int MAX_RECENT_CHANGES = 1_000;

    private final Map<Listener, Identity> identities = new HashMap<>();
    private final Map<String, Set<Listener>> byPlayer = new HashMap<>();
    private final Deque<Change> recentChanges = new ArrayDeque<>();
    private long changes;

    /** Gives the mark to take before credentials are checked, and to hand to {@link #add} afterwards. */
    public synchronized long version() {
        return changes;
    }

    /**
     * Notes who a connection is, and gives that identity with any name that the player has taken since the mark.
     *
     * @throws Refusal if the player was dismissed or the token ended since the mark, or if that can no longer be told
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
    public void tell(RoomActivity activity) {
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
