package dev.parlour.server.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.ChallengeState;
import dev.parlour.server.store.ChallengeStore.Circumstances;
import dev.parlour.server.store.ChallengeStore.Counted;
import dev.parlour.server.store.ChallengeStore.Parties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class ChallengeLimitsTest {
    private final ChallengeLimits limits = new ChallengeLimits(true);
    private final List<Counted> counted = new ArrayList<>();

    @Test
    void guestsCannotUseUpThePlacesOfRegisteredPlayers() {
        assertThat(admitted(each -> new Parties("guest " + each, "ben", true, "a" + each)))
                .isEqualTo(10);
        assertThat(admitted(each -> new Parties("account " + each, "ben", false, "b" + each)))
                .isEqualTo(20);
    }

    @Test
    void aPlayerMayHaveTenOpen() {
        assertThat(admitted(each -> new Parties("anne", "other " + each, false, "a" + each)))
                .isEqualTo(10);
    }

    /** Sends a hundred challenges, and counts those that are allowed. */
    private int admitted(IntFunction<Parties> parties) {
        int before = counted.size();
        for (int each = 0; each < 100; each++) {
            Optional<Refusal> refusal =
                    limits.check(parties.apply(each), "Ben", new Circumstances(false, false, counted));
            if (refusal.isEmpty()) {
                counted.add(new Counted(parties.apply(each), ChallengeState.UNANSWERED, 0));
            }
        }
        return counted.size() - before;
    }
}
