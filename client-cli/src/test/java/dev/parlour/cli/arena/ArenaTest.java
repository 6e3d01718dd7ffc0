package dev.parlour.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.player.ThinkingLimit;
import dev.parlour.game.About;
import dev.parlour.game.Addressed;
import dev.parlour.game.Dice;
import dev.parlour.game.HasTimers;
import dev.parlour.game.HidesTurn;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest {
    private static final ThinkingLimit LIMIT = new ThinkingLimit(null, 200L, Duration.ofSeconds(60));

    /** Three seats, of which the first wins by moving. */
    static final class Walkover implements OpenGame<Walkover.Options, Walkover.State, Walkover.Go> {
        record Options() {}

        record State(boolean gone) {}

        record Go() {}

        @Override
        public About about() {
            return new About("walkover", "Walkover", "Go.");
        }

        @Override
        public Options defaults() {
            return new Options();
        }

        @Override
        public int seats(Options options) {
            return 3;
        }

        @Override
        public State start(Setup<Options> setup) {
            return new State(false);
        }

        @Override
        public Status status(State state) {
            return state.gone() ? Status.won(0, "gone") : Status.toMove(0);
        }

        @Override
        public Step<State> play(State state, int seat, Go move, Dice dice) {
            return Step.to(new State(true));
        }

        @Override
        public List<Go> legalMoves(State view, int seat) {
            return List.of(new Go());
        }
    }

    private static ArenaReport play(Rules rules, int games, long seed, int threads, Level... levels) throws Exception {
        List<PlayerFactory> entrants = Stream.of(levels)
                .map(level -> PlayerFactory.level(rules, level, LIMIT))
                .toList();
        return new Arena(rules, rules.options(null), entrants).play(games, seed, threads, (done, total, remarks) -> {});
    }

    @Test
    void theSeedAloneDecidesARoundRobin() throws Exception {
        Rules rules = Catalog.installed().find("battleship").orElseThrow();
        ArenaReport alone = play(rules, 4, 7, 1, Level.values());

        assertThat(alone.games()).isEqualTo(12);
        assertThat(alone.bots()).allMatch(bot -> bot.wins() + bot.losses() == 8);
        assertThat(play(rules, 4, 7, 3, Level.values()))
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*msPerMove")
                .isEqualTo(alone);
        assertThat(play(rules, 4, 8, 1, Level.values()).bots().get(0).moves())
                .isNotEqualTo(alone.bots().get(0).moves());
    }

    @ParameterizedTest
    @CsvSource({"2, 3, 3", "3, 2, 4", "4, 6, 12"})
    void everyBotHasTheBestOfThreeSeatsEquallyOften(int bots, int wins, int losses) throws Exception {
        Level[] levels = Stream.generate(() -> Level.EASY).limit(bots).toArray(Level[]::new);

        assertThat(play(Rules.of(new Walkover()), 6, 1, 2, levels).bots())
                .hasSize(bots)
                .allSatisfy(bot -> {
                    assertThat(List.of(bot.wins(), bot.losses())).containsExactly((long) wins, (long) losses);
                    assertThat(bot.elo()).isCloseTo(0, within(1e-6));
                });
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0, 0.2775", "10, 10, 0.7225, 1", "50, 100, 0.4038, 0.5962"})
    void theIntervalIsWilsons(int points, int games, double low, double high) {
        assertThat(ScoreInterval.of(points, games).low()).isCloseTo(low, within(1e-4));
        assertThat(ScoreInterval.of(points, games).high()).isCloseTo(high, within(1e-4));
    }

    @Test
    void tenToOneIsFourHundredEloAndACleanSweepHasNoFigure() {
        assertThat(ScoreInterval.elo(10.0 / 11)).isCloseTo(400, within(1e-6));
        assertThat(ScoreInterval.elo(1)).isNull();
    }

    @Test
    void partnershipsPlayEachDealFromBothSides() throws Exception {
        Rules spades = Catalog.installed().find("spades").orElseThrow();

        // Equal bots play the same game from either side, so each wins one of every two.
        assertThat(play(spades, 6, 1, 1, Level.EASY, Level.EASY).bots())
                .allSatisfy(bot -> assertThat(List.of(bot.wins(), bot.draws(), bot.losses()))
                        .containsExactly(3L, 0L, 3L))
                .extracting(BotResult::moves)
                .satisfies(moves -> assertThat(moves.get(0)).isEqualTo(moves.get(1)));
    }

    /** Nobody moves until a timer tells two of three seats a secret. Any move then ranks the seats in order. */
    static final class Dawn
            implements OpenGame<Walkover.Options, Dawn.Phase, Walkover.Go>,
                    HasTimers<Dawn.Phase>,
                    HidesTurn<Dawn.Phase> {
        record Phase(int number) {}

        record Secret(int owner) {}

        @Override
        public About about() {
            return new About("dawn", "Dawn", "Wait, and go.");
        }

        @Override
        public Walkover.Options defaults() {
            return new Walkover.Options();
        }

        @Override
        public int seats(Walkover.Options options) {
            return 3;
        }

        @Override
        public Phase start(Setup<Walkover.Options> setup) {
            return new Phase(0);
        }

        @Override
        public Status status(Phase phase) {
            return switch (phase.number()) {
                case 0 -> Status.toMove();
                case 1 -> Status.toMove(0, 1, 2);
                default -> Status.ranked(List.of(1, 2, 3), "gone");
            };
        }

        @Override
        public Step<Phase> play(Phase phase, int seat, Walkover.Go move, Dice dice) {
            return Step.to(new Phase(2));
        }

        @Override
        public List<Walkover.Go> legalMoves(Phase view, int seat) {
            return List.of(new Walkover.Go());
        }

        @Override
        public List<Timer> timers(Phase phase) {
            return List.of(new Timer("wait", Duration.ofMinutes(1)));
        }

        @Override
        public Step<Phase> onTimer(Phase phase, String name, Dice dice) {
            return Step.to(new Phase(1), Addressed.to(0, new Secret(0)), Addressed.to(1, new Secret(1)));
        }

        @Override
        public boolean hidesTurn(Phase phase) {
            return true;
        }
    }

    @Test
    void aProgramSeesOnlyItsOwnTurnAndEventsAndPlacesAreScored(@TempDir Path folder) throws Exception {
        Rules rules = Rules.of(new Dawn());
        Path seen = folder.resolve("update");
        String script = "read -r room; read -r update; echo \"$update\" > '" + seen + "'; echo '{\"kind\":\"go\"}'";
        PlayerFactory easy = PlayerFactory.level(rules, Level.EASY, LIMIT);
        Arena arena = new Arena(rules, rules.options(null), List.of(PlayerFactory.exec(script, LIMIT), easy, easy));

        assertThat(arena.play(1, 1, 1, (done, total, remarks) -> {}).bots())
                .extracting(BotResult::score)
                .containsExactly(1.0, 0.5, 0.0);
        assertThat(seen)
                .content()
                .contains("\"toMove\":[0]", "\"owner\":0", "\"timerIn\":60000")
                .doesNotContain("\"owner\":1");
    }
}
