package dev.parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Sitter;
import dev.parlour.game.Sprint;
import dev.parlour.game.Status;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real-time match in which seat 0 pushes at every other tick, and seat 2 forfeits after the sixth. */
class RealTimeReplayTest {
    private final Catalog catalog = new Catalog(List.of(new Sprint()));
    private final Rules rules = Rules.of(new Sprint());
    private final Seed seed = Seed.draw(new Random(1));
    private final List<Replay.Turn> steps = new ArrayList<>();
    private final List<Match> played = new ArrayList<>();

    @BeforeEach
    void play() {
        played.add(rules.start(rules.options(null), Collections.nCopies(3, new Sitter("Anne", false)), seed));
        while (last().result() == null) {
            long ticks = last().ticks();
            SystemInput input = ticks >= Sprint.COUNTDOWN && ticks % 2 == 1 ? push(0, 5) : SystemInput.Tick.IDLE;
            if (ticks == 6 && !last().isOut(2)) {
                input = new SystemInput.Forfeited(2);
            }
            if (!input.equals(SystemInput.Tick.IDLE)) {
                steps.add(step(input, ticks));
            }
            played.add(last().apply(input).state());
        }
    }

    private Match last() {
        return played.get(played.size() - 1);
    }

    private static SystemInput push(int seat, int strength) {
        Payload input = Payload.ofKind(new Sprint.Push(strength, "Go"));
        return new SystemInput.Tick(List.of(new SystemInput.SeatInput(seat, input)));
    }

    private static Replay.Turn step(SystemInput input, long ticks) {
        return new Replay.Turn(Replay.Turn.NO_SEAT, Payload.ofKind(input), null, ticks);
    }

    private Replay replay(long ticks) {
        Status.Over over = Objects.requireNonNull(last().result());
        Result result = Payload.parse("{\"winner\":%d,\"reason\":\"goal\",\"seed\":\"%s\",\"places\":%s}"
                        .formatted(over.winner(), seed.hex(), over.places()))
                .as(Result.class);
        return new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                "sprint",
                1,
                rules.options(null),
                null,
                false,
                0,
                Collections.nCopies(3, new Participant("Anne", true, false, null, null, null)),
                seed.commitment(),
                seed.hex(),
                steps,
                ticks,
                result);
    }

    private void assertRejected(long ticks, String fault) {
        assertThatThrownBy(() -> Audit.verify(replay(ticks), catalog))
                .isInstanceOf(BadReplayException.class)
                .hasMessageContaining(fault);
    }

    @Test
    void everyTickAndTheForfeitHaveAFrame() {
        List<ReplayPlayback.Frame> frames = ReplayPlayback.frames(replay(last().ticks()), catalog);
        Viewer watcher = new Viewer(null, true);
        assertThat(frames.stream().map(frame -> frame.match().view(watcher)))
                .containsExactlyElementsOf(
                        played.stream().map(match -> match.view(watcher)).toList());
        assertThat(frames.get(Sprint.COUNTDOWN).events())
                .extracting(Payload::kind)
                .containsExactly("started");
    }

    @Test
    void theMatchAsItWasPlayedVerifies() {
        assertThatCode(() -> Audit.verify(replay(last().ticks()), catalog)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(longs = {-5, 1, 1000, 1L << 40})
    void anotherCountOfTicksIsRejected(long more) {
        assertRejected(last().ticks() + more, "The record counts");
    }

    @Test
    void anInputThatIsTakenBackLeavesTheMatchUnfinished() {
        steps.set(0, step(push(0, -5), Sprint.COUNTDOWN));
        assertRejected(last().ticks(), "The end is missing");
    }

    @Test
    void anInputFromASeatThatMayNotSteerIsRejected() {
        steps.add(0, step(push(1, 0), 1));
        assertRejected(last().ticks(), "Step 1 (tick) cannot happen there");
    }

    @Test
    void aRepeatedTickIsRejectedEvenAfterTheLastFrame() {
        steps.add(steps.get(0));
        assertRejected(last().ticks(), "Step " + steps.size() + " is out of order");
    }
}
