package dev.parlour.server.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpadesSecretsTest {
    @Test
    void nobodyIsSentACardThatTheyMayNotKnow() {
        audit(30);
    }

    @Test
    @Tag("slow")
    @Timeout(600)
    void aThousandGamesKeepTheirSecrets() {
        audit(1_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"view", "events", "legal"})
    void theAuditFindsALeakInAnyField(String field) {
        AuditedSpades game = new AuditedSpades(
                1,
                update -> new ServerMessage.Update(
                        update.room(),
                        update.seq(),
                        0,
                        List.of(),
                        null,
                        field.equals("view") ? update.view() : Payload.of(Map.of()),
                        field.equals("events") ? update.events() : List.of(),
                        field.equals("legal") ? update.legal() : null,
                        update.result()));

        assertThatThrownBy(game::play).hasMessageContaining("Player 1 may not know");
    }

    private static void audit(int games) {
        Set<AuditedSpades.Situation> reached = new HashSet<>();
        for (int seed = 0; seed < games; seed++) {
            try {
                reached.addAll(new AuditedSpades(seed, null).play().situations);
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
            }
        }
        assertThat(reached).containsExactlyInAnyOrder(AuditedSpades.Situation.values());
    }
}
