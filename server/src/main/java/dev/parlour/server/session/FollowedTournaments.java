package dev.parlour.server.session;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.director.Subscription;
import dev.parlour.server.message.Refusal;
import java.util.HashMap;
import java.util.Map;

/** The tournaments that one connection follows. It is confined to the connection's thread. */
final class FollowedTournaments {
    private static final int MOST = 16;

    private final Map<String, Subscription> byCode = new HashMap<>(2);

    boolean has(String code) {
        return byCode.containsKey(code);
    }

    void requireSpaceFor(String code) {
        if (byCode.size() >= MOST && !has(code)) {
            throw new Refusal(
                    ErrorCode.TOURNAMENT_REFUSED,
                    "A connection can follow %d tournaments at most. Unfollow one first.".formatted(MOST),
                    "too_many_tournaments");
        }
    }

    void put(String code, Subscription subscription) {
        remove(code);
        byCode.put(code, subscription);
    }

    void remove(String code) {
        Subscription subscription = byCode.remove(code);
        if (subscription != null) {
            subscription.cancel();
        }
    }

    void clear() {
        byCode.values().forEach(Subscription::cancel);
        byCode.clear();
    }
}
