package dev.parlour.games.shootout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Level;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShootoutBotsTest {
    private static final int SERIES = 20;
    private static final Shootout GAME = new Shootout();

    private final SplittableRandom random = new SplittableRandom(1);

    /** When a player switches to the other choice. */
    enum Rhythm {
        FIXED(decision -> 0, false),
        EACH_GAME(decision -> 0, false),
        EACH_CHOICE(decision -> 0, false),
        EACH_CHOICE_AFRESH(decision -> 0, true),
        EACH_ROLE(decision -> decision == Decision.CALL ? decision : decision.attacking(), false),
        EACH_ROLE_AFRESH(decision -> decision == Decision.CALL ? decision : decision.attacking(), true),
        EACH_PAIR(Decision::choices, false),
        EACH_PAIR_AFRESH(Decision::choices, true),
        EACH_PROMPT(Decision::prompt, false),
        EACH_PROMPT_AFRESH(Decision::prompt, true);

        @SuppressWarnings("ImmutableEnumChecker") // Pure functions.
        private final Function<Decision, ?> counter;

        private final boolean afreshEachGame;

        Rhythm(Function<Decision, ?> counter, boolean afreshEachGame) {
            this.counter = counter;
            this.afreshEachGame = afreshEachGame;
        }
    }

    /** Bit n of {@code favourites} is the choice that the player starts from in the nth decision. */
    private static final class Habit implements ChoiceTactic {
        private final Rhythm rhythm;
        private final int favourites;
        private final Map<Object, Integer> asked = new HashMap<>();
        private int games;

        Habit(Rhythm rhythm, int favourites) {
            this.rhythm = rhythm;
            this.favourites = favourites;
        }

        @Override
        public int choose(ShootoutView view, int seat) {
            Decision decision = Decision.in(view.round(), Integer.valueOf(seat).equals(view.attacker()));
            int switches = switch (rhythm) {
                case FIXED -> 0;
                case EACH_GAME -> games;
                default -> asked.merge(rhythm.counter.apply(decision), 1, Integer::sum) - 1;
            };
            return ((favourites >> decision.ordinal()) + switches) % 2;
        }

        @Override
        public void observe(ShootoutView view, int seat) {
            games++;
            if (rhythm.afreshEachGame) {
                asked.clear();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void hardLearnsAHabit(Rhythm rhythm) {
        assertThat(hardAgainst(() -> habit(rhythm, 0b0101100), 3)).isGreaterThanOrEqualTo(0.65);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void hardLearnsEveryHabit(Rhythm rhythm) {
        DoubleSummaryStatistics rates = IntStream.range(0, 1 << Decision.values().length)
                .mapToDouble(favourites -> hardAgainst(() -> habit(rhythm, favourites), 3))
                .summaryStatistics();
        System.out.printf("%s: mean %.3f, worst %.3f%n", rhythm, rates.getAverage(), rates.getMin());
        assertThat(rates.getMin()).isGreaterThanOrEqualTo(0.65);
    }

    @Test
    void hardLearnsTheHabitOfEasyAndCanLearnNothingOfNormal() {
        assertThat(hardAgainst(() -> bot(Level.EASY), 10)).isGreaterThan(0.75);
        assertThat(hardAgainst(() -> bot(Level.NORMAL), 20)).isBetween(0.42, 0.58);
    }

    @Test
    void noneOfTenThousandGamesIsDrawn() {
        Map<String, Integer> endings = new TreeMap<>();
        for (int game = 0; game < 10_000; game++) {
            ShootoutState end = play(List.of(bot(Level.NORMAL), bot(Level.NORMAL)));
            Status.Over over = (Status.Over) GAME.status(end);
            assertThat(over.winner()).isNotNull();
            assertThat(end.lead(over.winner())).isPositive();
            endings.merge(over.reason(), 1, Integer::sum);
        }
        System.out.println(endings);
        assertThat(endings).containsOnlyKeys("extra_time", "full_time");
    }

    /** Gives the share of games that hard wins. It starts each series knowing nothing, and the seats rotate. */
    private double hardAgainst(Supplier<Bot<ShootoutMove, ShootoutView>> opponents, int series) {
        int wins = 0;
        for (int count = 0; count < series; count++) {
            var hard = bot(Level.HARD);
            var opponent = opponents.get();
            for (int game = 0; game < SERIES; game++) {
                int seat = (count + game) % 2;
                ShootoutState end = play(seat == 0 ? List.of(hard, opponent) : List.of(opponent, hard));
                wins += end.leader() == seat ? 1 : 0;
            }
        }
        return (double) wins / (series * SERIES);
    }

    private ShootoutState play(List<Bot<ShootoutMove, ShootoutView>> bots) {
        List<Sitter> sitters = List.of(new Sitter("A", true), new Sitter("B", true));
        ShootoutState state = GAME.start(new Setup<>(GAME.defaults(), sitters, random::nextInt));
        while (GAME.status(state) instanceof Status.ToMove toMove) {
            int seat = toMove.seats().get(0);
            ShootoutMove move = bots.get(seat).move(GAME.view(state, new Viewer(seat, false)), seat, Budget.nodes(1));
            state = ((Step.Accepted<ShootoutState>) GAME.play(state, seat, move, random::nextInt)).state();
        }
        for (int seat = 0; seat < 2; seat++) {
            bots.get(seat).gameOver(GAME.view(state, new Viewer(seat, true)), seat);
        }
        return state;
    }

    private Bot<ShootoutMove, ShootoutView> bot(Level level) {
        return GAME.bot(level, GAME.defaults(), random.split());
    }

    private ShootoutBot habit(Rhythm rhythm, int favourites) {
        return new ShootoutBot(Club.BARONS, random, new Habit(rhythm, favourites));
    }
}
