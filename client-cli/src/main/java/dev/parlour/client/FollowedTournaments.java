package dev.parlour.client;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ClientMessage.Follow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tournaments that a client wants to follow, which it must ask for again after a reconnection. */
final class FollowedTournaments {
    private final Map<String, Follow> follows = new LinkedHashMap<>();

    /** Learns from a request as it is made, so that the last one counts in whatever order they are answered. */
    void note(ClientMessage request) {
        if (request instanceof Follow follow) {
            follows.put(HeldRooms.canonical(follow.tournament()), follow);
        } else if (request instanceof ClientMessage.Unfollow unfollow) {
            forget(unfollow.tournament());
        }
    }

    void forget(String code) {
        follows.remove(HeldRooms.canonical(code));
    }

    boolean contains(String code) {
        return follows.containsKey(HeldRooms.canonical(code));
    }

    /** Returns a request for a tournament's standings that does not change how it is followed, if it is. */
    Follow lookUp(String code) {
        return follows.getOrDefault(HeldRooms.canonical(code), new Follow(code, null));
    }

    List<Follow> claims() {
        return List.copyOf(follows.values());
    }
}
