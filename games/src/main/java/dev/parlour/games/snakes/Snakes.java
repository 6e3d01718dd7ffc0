package dev.parlour.games.snakes;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasScores;
import dev.parlour.game.HasSeatRange;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.RealTimeGame.Input;
import dev.parlour.game.Score;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The rules of Snakes. What happens within a tick is in {@link NextState}. */
public final class Snakes
        implements RealTimeGame<Snakes.Options, SnakesState, Steer, SnakesView>,
                HasSeatRange<Snakes.Options>,
                HandlesForfeits<SnakesState>,
                HasScores<SnakesState>,
                HasBots<Snakes.Options, Steer, SnakesView> {
    private static final int COUNTDOWN_SECONDS = 3;

    /** Whether a crash is final, or the snake comes back and the food decides. */
    public enum Mode {
        LAST_ALIVE,
        TIMED
    }

    /**
     * The terms of a game.
     *
     * @param players the most that can play
     * @param speed ticks a second
     * @param seconds the time limit, after the countdown
     */
    public record Options(int players, int speed, Field.Edge edge, Mode mode, int seconds) {
        public Options {
            requireRange("players", players, 2, 8);
            requireRange("speed", speed, 5, 60);
            requireRange("seconds", seconds, 1, 3600);
        }

        private static void requireRange(String name, int value, int least, int most) {
            if (value < least || value > most) {
                throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ".");
            }
        }

        int startsAt() {
            return COUNTDOWN_SECONDS * speed;
        }

        int endsAt() {
            return startsAt() + seconds * speed;
        }

        /** Gives the step from which a crashed snake may come back, a second after its crash. */
        int backAt(Snake snake) {
            return snake.crashedAt() + speed;
        }
    }

    @Override
    public About about() {
        return new About("snakes", "Snakes", """
                Steer your snake up, down, left or right. All snakes move at once, and none can stop or turn straight \
                back. Food makes yours longer. It crashes if its head meets a wall or any snake, itself included.

                The last snake alive wins, or the longest if time runs out. In a timed game a crashed snake comes \
                back after a second, and whoever eats the most wins.""");
    }

    @Override
    public Options defaults() {
        return new Options(8, 10, Field.Edge.WALL, Mode.LAST_ALIVE, 120);
    }

    @Override
    public int seats(Options options) {
        return options.players();
    }

    @Override
    public int minSeats(Options options) {
        return 2;
    }

    @Override
    public List<Class<?>> events() {
        return List.of(SnakesEvent.class);
    }

    /** The dice give out the lanes, so that no seat always starts between two others. */
    @Override
    public SnakesState start(Setup<Options> setup) {
        int seats = setup.sitters().size();
        int firstLane = setup.dice().roll(seats);
        List<Snake> snakes = new ArrayList<>();
        Trails trails = new Trails(List.of());
        for (int seat = 0; seat < seats; seat++) {
            int number = (firstLane + seat) % seats;
            Lane lane = Lane.of(number, seats);
            snakes.add(new Snake(number, lane.heading(), List.of(), Lane.START_LENGTH, 0, 0, false));
            trails = trails.withBody(seat, seats, lane.body());
        }
        NextState first = new NextState(new SnakesState(setup.options(), 0, snakes, trails, List.of()));
        first.addFood(setup.dice());
        return first.done().state();
    }

    @Override
    public int ticksPerSecond(SnakesState state) {
        return state.options().speed();
    }

    @Override
    public Step<SnakesState> tick(SnakesState state, List<Input<Steer>> inputs, Dice dice) {
        NextState next = new NextState(state);
        inputs.forEach(each -> next.steer(each.seat(), each.input().to()));
        next.tick(dice);
        return next.done();
    }

    @Override
    public boolean isInEffect(SnakesView view, int seat, Steer input) {
        return view.onField(seat) && view.heading(seat) == input.to();
    }

    @Override
    public Status status(SnakesState state) {
        List<Integer> playing = new ArrayList<>();
        for (int seat = 0; seat < state.snakes().size(); seat++) {
            if (!isOut(state, seat)) {
                playing.add(seat);
            }
        }
        if (playing.size() > 1 && state.ticks() < state.options().endsAt()) {
            return new Status.ToMove(List.copyOf(playing));
        }
        List<Integer> merits =
                state.snakes().stream().map(snake -> merit(state, snake)).toList();
        return Status.byScore(merits, playing.size() > 1 ? "time_up" : "last_alive");
    }

    /** Gives the number that places follow, higher for better. A snake that is out is behind all that are not. */
    private static int merit(SnakesState state, Snake snake) {
        return snake.out() ? snake.crashedAt() : state.step() + 1 + snake.eaten();
    }

    @Override
    public Step<SnakesState> onForfeit(SnakesState state, int seat, Dice dice) {
        NextState next = new NextState(state);
        next.forfeit(seat);
        return next.done();
    }

    @Override
    public boolean isOut(SnakesState state, int seat) {
        return state.snakes().get(seat).out();
    }

    @Override
    public SnakesView view(SnakesState state, Viewer viewer) {
        return state.view();
    }

    /** Games of another speed or length share one table, so that players cannot create tables without limit. */
    @Override
    public Score score(SnakesState state, int winner) {
        Options options = state.options();
        boolean usual = options.speed() == defaults().speed()
                && options.seconds() == defaults().seconds();
        String category = usual ? Codec.word(options.mode()) + "_" + Codec.word(options.edge()) : "custom";
        return new Score(category, state.snakes().get(winner).eaten(), "bites", false);
    }

    @Override
    public Bot<Steer, SnakesView> bot(Level level, Options options, RandomGenerator random) {
        return new SnakeBot(
                switch (level) {
                    case EASY -> new WanderingTactic(random);
                    case NORMAL -> new FeedingTactic(random);
                    case HARD -> new TerritoryTactic(random);
                });
    }
}
