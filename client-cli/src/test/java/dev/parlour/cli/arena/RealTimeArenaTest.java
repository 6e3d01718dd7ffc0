package dev.parlour.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.player.ThinkingLimit;
import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealTimeArenaTest {
    private static final ThinkingLimit LIMIT = new ThinkingLimit(null, 200L, Duration.ofSeconds(60));

    private final Rules snakes = Catalog.installed().find("snakes").orElseThrow();
    private final Payload options = snakes.options(Payload.parse("{\"mode\":\"timed\",\"seconds\":10}"));
    private final PlayerFactory normal = PlayerFactory.level(snakes, Level.NORMAL, LIMIT);

    /** After a countdown of three ticks, the first to draw wins, and of two in one tick the earlier. */
    static final class QuickDraw
            implements OpenGame<QuickDraw.Draw, QuickDraw.State, QuickDraw.Draw>, Ticks<QuickDraw.State> {
        record Draw() {}

        record State(int ticks, int winner) {}

        @Override
        public About about() {
            return new About("quick-draw", "Quick draw", "Draw.");
        }

        @Override
        public Draw defaults() {
            return new Draw();
        }

        @Override
        public State start(Setup<Draw> setup) {
            return new State(0, -1);
        }

        @Override
        public Status status(State state) {
            if (state.winner() >= 0) {
                return Status.won(state.winner(), "drew");
            }
            return state.ticks() < 3 ? Status.toMove() : Status.toMove(0, 1);
        }

        @Override
        public Step<State> play(State state, int seat, Draw move, Dice dice) {
            return Step.to(new State(state.ticks(), seat));
        }

        @Override
        public List<Draw> legalMoves(State view, int seat) {
            return List.of(new Draw());
        }

        @Override
        public int ticksPerSecond(State state) {
            return 1;
        }

        @Override
        public State tick(State state) {
            return new State(state.ticks() + 1, state.winner());
        }

        @Override
        public String snapshot(State state) {
            return Payload.of(state).toString();
        }

        @Override
        public State restore(String snapshot) {
            return Payload.parse(snapshot).as(State.class);
        }
    }

    private static List<BotResult> play(Arena arena, int games, int threads) throws InterruptedException {
        return arena.play(games, 1, threads, (done, total, remarks) -> {}).bots();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 8})
    void aBotThatSeeksFoodBeatsAProgramThatOnlyGoesUp(int seats) throws Exception {
        String script =
                "while read -r line; do case $line in *'\"tick\"'*) echo '{\"kind\":\"steer\",\"to\":\"up\"}';; esac; done";
        Arena arena = new Arena(snakes, options, List.of(normal, PlayerFactory.exec(script, LIMIT)), seats);

        List<BotResult> results = play(arena, 2, 1);
        assertThat(results.get(0).wins()).isEqualTo(2);
        assertThat(results.get(1).forfeits()).isZero();
        assertThat(results.get(0).moves()).isGreaterThan(50L * seats);
    }

    @Test
    void theSeedAloneDecidesTheMatches() throws Exception {
        Arena arena = new Arena(snakes, options, List.of(normal, PlayerFactory.level(snakes, Level.EASY, LIMIT)), 3);
        assertThat(play(arena, 4, 1))
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*msPerMove")
                .isEqualTo(play(arena, 4, 2));
    }

    @Test
    void aProgramForfeitsByAnInputThatDoesNotBind() throws Exception {
        PlayerFactory lost = PlayerFactory.exec("while read -r line; do echo '{\"kind\":\"steer\"}'; done", LIMIT);
        assertThat(play(new Arena(snakes, options, List.of(lost, normal)), 1, 1))
                .extracting(BotResult::forfeits)
                .containsExactly(1L, 0L);
    }

    @Test
    void aGameOfTicksIsPlayedThroughItsCountdown() throws Exception {
        Rules rules = Rules.of(new QuickDraw());
        PlayerFactory easy = PlayerFactory.level(rules, Level.EASY, LIMIT);
        assertThat(play(new Arena(rules, rules.options(null), List.of(easy, easy)), 2, 1))
                .extracting(BotResult::wins)
                .containsExactly(1L, 1L);
    }

    @Test
    void moreSeatsThanTheGameHasAreRefused() {
        assertThatThrownBy(() -> new Arena(snakes, options, List.of(normal, normal), 9))
                .hasMessageContaining("--seats is from 2 to 8");
    }
}
