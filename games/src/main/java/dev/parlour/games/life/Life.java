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
import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.RuleParser;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Conway's Life, as a world that anyone in the room may edit, step and run. */
public sealed class Life
        implements Game<Life.Options, LifeState, LifeMove, LifeView>,
                DropIn,
                Ticks<LifeState>,
                HasHeavyMoves<LifeState, LifeMove>,
                HasFootprint<LifeState>
        permits LifeVersion1 {

    /** The most cells along a side. */
    public static final int MAX_SIDE = 1024;

    /** The most generations a second. */
    public static final int MAX_SPEED = 30;

    private static final int SEATS = 8;
    private static final Status ANYONE = Status.toMove(IntStream.range(0, SEATS).toArray());
    private static final int DEFAULT_SPEED = 10;
    private static final double DEFAULT_DENSITY = 0.3;
    private static final long MAX_LIGHT_AREA = 128 * 128;
    private static final long MAX_LIGHT_STEPS = 100;
    private static final int MAX_LIGHT_CELLS = 4096;

    private static final String RULES = """
            Life is a world of cells, each alive or dead, that goes on a generation at a time. A live cell with two or \
            three live neighbours lives on, and any other dies. A dead cell with exactly three is born.

            Draw cells, scatter them at random or load a pattern file. Then step, run or fast-forward, and see what \
            becomes of them. Nobody wins. Up to eight people can share a world, and come and go as they like. Any of \
            them can undo the latest changes.""";

    /** The rule may be written in any of the usual ways, and is kept as in {@code B3/S23}. */
    public record Options(int width, int height, Edge edge, String rule) {

        /** The empty cells that a grown world leaves on each side of its pattern. */
        private static final int MARGIN = 16;

        public Options {
            if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
                throw new IllegalArgumentException("A world's width and height are each from 1 to %s, and not %sx%s."
                        .formatted(MAX_SIDE, width, height));
            }
            rule = RuleParser.parse(rule).toString();
        }

        /** Gives these options if a box fits in them, and otherwise a world with room around it, up to the largest. */
        public Options grownFor(Box box) {
            return box.fitsIn(width, height)
                    ? this
                    : new Options(grown(width, box.width()), grown(height, box.height()), edge, rule);
        }

        private static int grown(int side, int needed) {
            return Math.min(MAX_SIDE, Math.max(side, needed + 2 * MARGIN));
        }

        /** Says how these options differ from earlier ones, in a short sentence for each difference. */
        public List<String> changesFrom(Options earlier) {
            List<String> sentences = new ArrayList<>();
            if (!rule.equals(earlier.rule)) {
                sentences.add("The rule is now " + rule + ".");
            }
            if (width != earlier.width || height != earlier.height) {
                sentences.add("The size is now " + width + "x" + height + ".");
            }
            if (edge != earlier.edge) {
                sentences.add(edge == Edge.WRAP ? "The edges now wrap." : "The edges are now dead.");
            }
            return sentences;
        }
    }

    /**
     * The event that a player has changed the world.
     *
     * @param action their move's kind
     * @param changes sentences on what it did to the rule, the size or the edges, if anything
     */
    public record Changed(int seat, String action, @Nullable List<String> changes) {}

    /** The snapshot of a world, which is stored as JSON. */
    record Kept(
            String origin,
            String now,
            long generation,
            int perSecond,
            @Nullable List<UndoHistory.Stored> undo) {}

    @Override
    public About about() {
        return new About("life", "Conway's Life", RULES);
    }

    @Override
    public int version() {
        return 2;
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
    public LifeState start(Setup<Options> setup) {
        Options options = setup.options();
        BoundedStepper stepper = new BoundedStepper(RuleParser.parse(options.rule()), options.edge());
        var empty = new Generation(Grid.empty(options.width(), options.height()), stepper);
        return new LifeState(empty, empty, 0, 0, UndoHistory.EMPTY);
    }

    @Override
    public Status status(LifeState world) {
        return ANYONE;
    }

    @Override
    public Step<LifeState> play(LifeState world, int seat, LifeMove move, Dice dice) {
        Step<LifeState> step = change(world, move, dice);
        if (!(step instanceof Step.Accepted<LifeState> accepted)) {
            return step;
        }
        LifeState after = accepted.state();
        String action = Payload.ofKind(move).kind();
        List<String> changes = describe(move, world.now(), after.now());
        return Step.to(
                move instanceof LifeMove.Undo ? after : world.changedTo(after, new LifeView.Undo(seat, action)),
                new Changed(seat, action, changes.isEmpty() ? null : changes));
    }

    private static List<String> describe(LifeMove move, Generation before, Generation after) {
        if (!(move instanceof LifeMove.Load || move instanceof LifeMove.Configure || move instanceof LifeMove.Undo)) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>(after.options().changesFrom(before.options()));
        int lost = before.cells().population() - after.cells().population();
        if (move instanceof LifeMove.Configure && lost > 0) {
            sentences.add(lost + (lost == 1 ? " live cell" : " live cells") + " did not fit.");
        }
        return sentences;
    }

    private Step<LifeState> change(LifeState world, LifeMove move, Dice dice) {
        if (move instanceof LifeMove.Set set) {
            return WorldEdits.set(world, set.cells(), set.alive());
        }
        if (move instanceof LifeMove.Randomize randomize) {
            return WorldEdits.randomize(world, requireNonNullElse(randomize.density(), DEFAULT_DENSITY), dice);
        }
        if (move instanceof LifeMove.Load load) {
            return WorldEdits.load(world, load, this);
        }
        if (move instanceof LifeMove.Configure configure) {
            return WorldEdits.configure(world, configure);
        }
        if (move instanceof LifeMove.Undo) {
            return WorldEdits.undo(world);
        }
        if (move instanceof LifeMove.Step step) {
            return WorldEdits.step(world, requireNonNullElse(step.generations(), 1L));
        }
        if (move instanceof LifeMove.Run run) {
            return WorldEdits.run(world, requireNonNullElse(run.perSecond(), DEFAULT_SPEED));
        }
        if (move instanceof LifeMove.Pause) {
            return Step.to(world.withSpeed(0));
        }
        Generation start = move instanceof LifeMove.Reset
                ? world.origin()
                : world.now().with(world.now().blank());
        return Step.to(world.startedFrom(start).withSpeed(0));
    }

    /** Puts a loaded pattern's cells in a world of this size, or gives nothing if they do not fit. */
    Optional<Grid> place(LifeMove.Load load, Pattern pattern, int width, int height) {
        return pattern.placedIn(width, height);
    }

    @Override
    public boolean isHeavy(LifeState world, LifeMove move) {
        boolean large = world.now().area() > MAX_LIGHT_AREA;
        return move instanceof LifeMove.Load
                || (move instanceof LifeMove.Set set && set.cells().size() > MAX_LIGHT_CELLS)
                || ((move instanceof LifeMove.Randomize || move instanceof LifeMove.Configure) && large)
                || (move instanceof LifeMove.Step step
                        && requireNonNullElse(step.generations(), 1L) > (large ? 1 : MAX_LIGHT_STEPS));
    }

    @Override
    public long footprint(LifeState world) {
        return world.origin().footprint()
                + world.now().footprint()
                + world.history().footprint(world.now().cells());
    }

    @Override
    public LifeView view(LifeState world, Viewer viewer) {
        Grid cells = world.now().cells();
        BoundedStepper stepper = world.now().stepper();
        int speed = viewer.gameOver() ? 0 : world.perSecond();
        return new LifeView(
                world.generation(),
                cells.population(),
                speed > 0,
                speed,
                cells.width(),
                cells.height(),
                stepper.edge(),
                stepper.rule().toString(),
                world.now().rle(),
                viewer.gameOver() ? null : world.history().newest().orElse(null));
    }

    @Override
    public int ticksPerSecond(LifeState world) {
        return world.perSecond();
    }

    @Override
    public LifeState tick(LifeState world) {
        return world.ticked();
    }

    @Override
    public String snapshot(LifeState world) {
        return Codec.write(new Kept(
                world.origin().rle(),
                world.now().rle(),
                world.generation(),
                world.perSecond(),
                world.history().stored()));
    }

    @Override
    public LifeState restore(String snapshot) {
        Kept kept = Codec.read(snapshot, Kept.class);
        return new LifeState(
                Generation.read(kept.origin()),
                Generation.read(kept.now()),
                kept.generation(),
                kept.perSecond(),
                UndoHistory.read(requireNonNullElse(kept.undo(), List.of())));
    }
}
