package dev.parlour.match;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.HighCard;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Three of four seats play, seat 2 forfeits, and timers play the rounds. */
class AuditTest {
    private final Catalog catalog = new Catalog(List.of(new HighCard()));
    private final Rules rules = catalog.games().get(0);
    private final Seed seed = Seed.draw(new Random(1));
    private final List<Replay.Turn> steps = new ArrayList<>();
    private Match match = rules.start(rules.options(null), Collections.nCopies(3, new Sitter("Bot", true)), seed);

    private void play(int rounds) {
        apply(new SystemInput.Forfeited(2));
        IntStream.rangeClosed(1, rounds).forEach(round -> apply(new SystemInput.Timer("round " + round)));
    }

    private void apply(SystemInput input) {
        match = match.apply(input).state();
        steps.add(step(input));
    }

    private static Replay.Turn step(SystemInput input) {
        return new Replay.Turn(
                Replay.Turn.NO_SEAT, Payload.parse(Payload.ofKind(input).toString()), null, null);
    }

    private void verify(Status end) {
        Status.Over over = (Status.Over) end;
        Audit.verify(
                new Replay(
                        1,
                        "K7QM2XPD",
                        rules.id(),
                        1,
                        rules.options(null),
                        null,
                        false,
                        0,
                        Collections.nCopies(3, new Participant("Bot", true, true, null, null, null)),
                        seed.commitment(),
                        seed.hex(),
                        steps,
                        null,
                        new Result(over.winner(), over.reason(), seed.hex(), over.places())),
                catalog);
    }

    @Test
    void changedOrMissingPlacesFail() {
        play(5);
        Status.Over over = (Status.Over) match.status();
        verify(over);
        assertThatThrownBy(() -> verify(new Status.Over(over.winner(), over.reason(), List.of(1, 1, 1))))
                .hasMessageContaining("places are wrong");
        assertThatThrownBy(() -> verify(new Status.Over(over.winner(), over.reason())))
                .hasMessageContaining("places are wrong");
    }

    @Test
    void aChangedTimerFails() {
        play(5);
        steps.set(2, step(new SystemInput.Timer("round 1")));
        assertThatThrownBy(() -> verify(match.status())).hasMessageContaining("Step 3 (timer) cannot happen there");
    }

    @Test
    void onlyAGameWithNoStepsIsLostByNotComing() {
        verify(Status.ranked(List.of(1, 1, 2), Result.NO_SHOW));
        verify(new Status.Over(null, Result.NO_SHOW));
        play(1);
        assertThatThrownBy(() -> verify(Status.ranked(List.of(1, 1, 2), Result.NO_SHOW)))
                .hasMessageContaining("impossible");
    }

    @Test
    void whoForfeitedIsLastInAGameThatEndsEarly() {
        play(1);
        verify(Status.ranked(List.of(1, 1, 2), Result.AGREED));
        verify(Status.ranked(List.of(1, 1, 2), Result.TIMEOUT));
        assertThatThrownBy(() -> verify(Status.ranked(List.of(1, 2, 1), Result.RESIGNED)))
                .hasMessageContaining("impossible");
        assertThatThrownBy(() -> verify(Status.ranked(List.of(1, 2, 3), Result.RESIGNED)))
                .hasMessageContaining("impossible");
    }
}
