package dev.parlour.games.life;

import static java.util.Objects.requireNonNullElse;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.BadPatternException;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.games.life.pattern.RuleParser;
import java.util.List;
import java.util.Locale;

/** Validates and applies the moves of Life that can be refused. */
final class WorldEdits {

    private WorldEdits() {}

    static Step<LifeState> set(LifeState world, List<List<Integer>> cells, boolean alive) {
        Grid grid = world.now().cells();
        Grid.Editor editor = grid.edit();
        for (List<Integer> cell : cells) {
            if (cell.size() != 2) {
                return refuse("bad_cell", "A cell is two numbers, [x, y], and not %d.", cell.size());
            }
            int x = cell.get(0);
            int y = cell.get(1);
            if (x < 0 || y < 0 || x >= grid.width() || y >= grid.height()) {
                return refuse(
                        "off_board",
                        "The cell [%d, %d] is outside the world: x runs from 0 to %d, and y from 0 to %d.",
                        x,
                        y,
                        grid.width() - 1,
                        grid.height() - 1);
            }
            editor.set(x, y, alive);
        }
        return Step.to(world.edited(world.now().with(editor.done())));
    }

    static Step<LifeState> randomize(LifeState world, double density, Dice dice) {
        if (!(density >= 0 && density <= 1)) {
            return refuse(
                    "bad_density", "The density is the share of cells that live, from 0 to 1, and not %s.", density);
        }
        Grid blank = world.now().blank();
        Grid.Editor editor = blank.edit();
        for (int y = 0; y < blank.height(); y++) {
            for (int x = 0; x < blank.width(); x++) {
                editor.set(x, y, dice.chance(density));
            }
        }
        return Step.to(world.startedFrom(world.now().with(editor.done())));
    }

    static Step<LifeState> load(LifeState world, LifeMove.Load load, Life rules) {
        try {
            return load(world, load, PatternFile.read(load.pattern()), rules);
        } catch (BadPatternException e) {
            return Step.refuse("bad_pattern", String.valueOf(e.getMessage()));
        }
    }

    private static Step<LifeState> load(LifeState world, LifeMove.Load load, Pattern pattern, Life rules) {
        Life.Options present = world.now().options();
        Box live = pattern.cells().liveBox();
        Life.Options target = Boolean.TRUE.equals(load.grow()) ? present.grownFor(live) : present;
        Bounds bounds =
                requireNonNullElse(pattern.bounds(), new Bounds(target.width(), target.height(), target.edge()));
        if (bounds.width() > Life.MAX_SIDE || bounds.height() > Life.MAX_SIDE) {
            return tooLarge("The file asks for", bounds.width(), bounds.height());
        }
        if (!live.fitsIn(Life.MAX_SIDE, Life.MAX_SIDE)) {
            return tooLarge("The pattern needs", live.width(), live.height());
        }
        var stepper = new BoundedStepper(
                requireNonNullElse(pattern.rule(), world.now().stepper().rule()), bounds.edge());
        return rules.place(load, pattern, bounds.width(), bounds.height())
                .map(cells -> Step.to(world.startedFrom(new Generation(cells, stepper))))
                .orElseGet(() -> refuse(
                        "does_not_fit",
                        "The pattern needs a world of %dx%d, and this one is %dx%d.",
                        live.width(),
                        live.height(),
                        bounds.width(),
                        bounds.height()));
    }

    private static Step<LifeState> tooLarge(String subject, int width, int height) {
        return refuse(
                "does_not_fit",
                "%s a world of %dx%d, and the largest is %dx%d.",
                subject,
                width,
                height,
                Life.MAX_SIDE,
                Life.MAX_SIDE);
    }

    /** Changes generation 0 as well, so that a reset keeps the new size, rule and edge. */
    static Step<LifeState> configure(LifeState world, LifeMove.Configure wanted) {
        Life.Options present = world.now().options();
        Life.Options options;
        try {
            options = new Life.Options(
                    requireNonNullElse(wanted.width(), present.width()),
                    requireNonNullElse(wanted.height(), present.height()),
                    requireNonNullElse(wanted.edge(), present.edge()),
                    requireNonNullElse(wanted.rule(), present.rule()));
        } catch (BadPatternException e) {
            return Step.refuse("bad_rule", String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            return Step.refuse("bad_size", String.valueOf(e.getMessage()));
        }
        var now = new Generation(
                world.now().cells().resized(options.width(), options.height()),
                new BoundedStepper(RuleParser.parse(options.rule()), options.edge()));
        return Step.to(world.edited(now.with(world.origin().cells().resized(options.width(), options.height())), now));
    }

    static Step<LifeState> undo(LifeState world) {
        return world.history().newest().isPresent()
                ? Step.to(world.history().undo(world))
                : Step.refuse("nothing_to_undo", "There is nothing to undo.");
    }

    static Step<LifeState> step(LifeState world, long generations) {
        if (generations < 0 || generations > BoundedStepper.MAX_GENERATIONS - world.generation()) {
            return refuse(
                    "bad_generations",
                    "A world goes forwards only, as far as generation %,d, so it cannot go on by %,d.",
                    BoundedStepper.MAX_GENERATIONS,
                    generations);
        }
        Generation now = world.now();
        return now.stepper()
                .after(now.cells(), generations)
                .map(cells -> Step.to(world.advancedTo(now.with(cells), generations)))
                .orElseGet(() -> refuse(
                        "too_far",
                        "This world does not repeat itself soon enough for that. Go on by at most %,d generations at a time.",
                        now.stepper().generationsWithinBudget(now.cells())));
    }

    static Step<LifeState> run(LifeState world, int perSecond) {
        return perSecond < 1 || perSecond > Life.MAX_SPEED
                ? refuse(
                        "bad_speed",
                        "A world runs at 1 to %d generations a second, and not %d.",
                        Life.MAX_SPEED,
                        perSecond)
                : Step.to(world.withSpeed(perSecond));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's own, which games do not depend on.
    private static Step<LifeState> refuse(String reason, String format, Object... arguments) {
        return Step.refuse(reason, String.format(Locale.ROOT, format, arguments));
    }
}
