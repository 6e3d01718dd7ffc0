package dev.parlour.games.life;

import static java.util.Objects.requireNonNullElse;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.HasFootprint;
import dev.parlour.game.HasHeavyMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.game.Viewer;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Physics;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.Patterns;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.stream.IntStream;

/** Conway's Life, as a world that anyone in the room may edit, step and run. */
public final class Life
        implements Game<Life.Options, World, LifeMove, LifeView>,
                DropIn,
                Ticks<World>,
                HasHeavyMoves<World, LifeMove>,
                HasFootprint<World> {

    /** The most cells along a side. */
    public static final int LARGEST = 1024;

    /** The most generations a second. */
    public static final int FASTEST = 30;

    private static final int SEATS = 8;
    private static final Status ANYONE = Status.toMove(IntStream.range(0, SEATS).toArray());
    private static final int USUAL_SPEED = 10;
    private static final double USUAL_DENSITY = 0.3;
    private static final long LIGHT_AREA = 128 * 128;
    private static final long LIGHT_STEPS = 100;
    private static final int LIGHT_CELLS = 4096;

    private static final String RULES = """
            Life is a world of cells, each alive or dead, that goes on a generation at a time. A live cell with two or \
            three live neighbours lives on, and any other dies. A dead cell with exactly three is born.

            Draw cells, scatter them at random or load a pattern file. Then step, run or fast-forward, and see what \
            becomes of them. Nobody wins. Up to eight people can share a world, and come and go as they like.""";

    /** The rule may be written in any of the usual ways, and is kept as in {@code B3/S23}. */
    public record Options(int width, int height, Edge edge, String rule) {

        public Options {
            if (width < 1 || height < 1 || width > LARGEST || height > LARGEST) {
                throw new IllegalArgumentException("A world's width and height are each from 1 to %s, and not %sx%s."
                        .formatted(LARGEST, width, height));
            }
            rule = Patterns.rule(rule).toString();
        }
    }

    /** Someone did something to the world; the action is their move's kind. */
    public record Changed(int seat, String action) {}

    /** The stored form of a world. */
    record Kept(String origin, String now, long generation, int perSecond) {}

    @Override
    public About about() {
        return new About("life", "Conway's Life", RULES);
    }

    @Override
    public List<Class<?>> events() {
        return List.of(Changed.class);
    }

    @Override
    public Options defaults() {
        return new Options(40, 20, Edge.DEAD, Rule.CONWAY.toString());
    }

    @Override
    public int seats(Options options) {
        return SEATS;
    }

    @Override
    public World start(Setup<Options> setup) {
        Options options = setup.options();
        Physics physics = new Physics(Patterns.rule(options.rule()), options.edge());
        return World.of(new Scene(Grid.empty(options.width(), options.height()), physics), 0);
    }

    @Override
    public Status status(World world) {
        return ANYONE;
    }

    @Override
    public Step<World> play(World world, int seat, LifeMove move, Dice dice) {
        Step<World> step = change(world, move, dice);
        return step instanceof Step.Accepted<World> accepted
                ? Step.to(
                        accepted.state(), new Changed(seat, Payload.ofKind(move).kind()))
                : step;
    }

    private static Step<World> change(World world, LifeMove move, Dice dice) {
        if (move instanceof LifeMove.Set set) {
            return Changes.set(world, set.cells(), set.alive());
        }
        if (move instanceof LifeMove.Randomize randomize) {
            return Changes.randomize(world, requireNonNullElse(randomize.density(), USUAL_DENSITY), dice);
        }
        if (move instanceof LifeMove.Load load) {
            return Changes.load(world, load.pattern());
        }
        if (move instanceof LifeMove.Step step) {
            return Changes.step(world, requireNonNullElse(step.generations(), 1L));
        }
        if (move instanceof LifeMove.Run run) {
            return Changes.run(world, requireNonNullElse(run.perSecond(), USUAL_SPEED));
        }
        if (move instanceof LifeMove.Pause) {
            return Step.to(world.at(0));
        }
        return Step.to(World.of(
                move instanceof LifeMove.Reset
                        ? world.origin()
                        : world.now().with(world.now().blank()),
                0));
    }

    @Override
    public boolean isHeavy(World world, LifeMove move) {
        boolean large = world.now().area() > LIGHT_AREA;
        return move instanceof LifeMove.Load
                || (move instanceof LifeMove.Set set && set.cells().size() > LIGHT_CELLS)
                || (move instanceof LifeMove.Randomize && large)
                || (move instanceof LifeMove.Step step
                        && requireNonNullElse(step.generations(), 1L) > (large ? 1 : LIGHT_STEPS));
    }

    @Override
    public long footprint(World world) {
        return world.origin().footprint() + world.now().footprint();
    }

    @Override
    public LifeView view(World world, Viewer viewer) {
        Grid cells = world.now().cells();
        Physics physics = world.now().physics();
        int speed = viewer.gameOver() ? 0 : world.perSecond();
        return new LifeView(
                world.generation(),
                cells.population(),
                speed > 0,
                speed,
                cells.width(),
                cells.height(),
                physics.edge(),
                physics.rule().toString(),
                world.now().rle());
    }

    @Override
    public int ticksPerSecond(World world) {
        return world.perSecond();
    }

    @Override
    public World tick(World world) {
        Scene now = world.now();
        return world.later(now.with(now.physics().next(now.cells())), 1);
    }

    @Override
    public String snapshot(World world) {
        return Codec.write(new Kept(world.origin().rle(), world.now().rle(), world.generation(), world.perSecond()));
    }

    @Override
    public World restore(String snapshot) {
        Kept kept = Codec.read(snapshot, Kept.class);
        return new World(Scene.read(kept.origin()), Scene.read(kept.now()), kept.generation(), kept.perSecond());
    }
}
