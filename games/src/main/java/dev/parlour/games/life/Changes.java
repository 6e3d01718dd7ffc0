package dev.parlour.games.life;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Physics;
import dev.parlour.games.life.pattern.BadPatternException;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.Patterns;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The moves that can be refused. */
final class Changes {

    private Changes() {}

    static Step<World> set(World world, List<List<Integer>> cells, boolean alive) {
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

    static Step<World> randomize(World world, double density, Dice dice) {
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
        return Step.to(World.of(world.now().with(editor.done()), world.perSecond()));
    }

    static Step<World> load(World world, String text) {
        Pattern pattern;
        try {
            pattern = Patterns.read(text);
        } catch (BadPatternException e) {
            return Step.refuse("bad_pattern", String.valueOf(e.getMessage()));
        }
        Scene now = world.now();
        Bounds bounds = Objects.requireNonNullElse(
                pattern.bounds(),
                new Bounds(
                        now.cells().width(), now.cells().height(), now.physics().edge()));
        if (bounds.width() > Life.LARGEST || bounds.height() > Life.LARGEST) {
            return refuse(
                    "does_not_fit",
                    "The file asks for a world of %dx%d, and the largest is %dx%d.",
                    bounds.width(),
                    bounds.height(),
                    Life.LARGEST,
                    Life.LARGEST);
        }
        Grid cells = pattern.cells();
        if (cells.width() > bounds.width() || cells.height() > bounds.height()) {
            return refuse(
                    "does_not_fit",
                    "The pattern needs a world of %dx%d, and this one is %dx%d.",
                    cells.width(),
                    cells.height(),
                    bounds.width(),
                    bounds.height());
        }
        Grid centred = Grid.empty(bounds.width(), bounds.height())
                .edit()
                .paste(cells, (bounds.width() - cells.width()) / 2, (bounds.height() - cells.height()) / 2)
                .done();
        var physics = new Physics(
                Objects.requireNonNullElse(pattern.rule(), now.physics().rule()), bounds.edge());
        return Step.to(World.of(new Scene(centred, physics), world.perSecond()));
    }

    static Step<World> step(World world, long generations) {
        if (generations < 0 || generations > Physics.MAX_GENERATIONS - world.generation()) {
            return refuse(
                    "bad_generations",
                    "A world goes forwards only, as far as generation %,d, so it cannot go on by %,d.",
                    Physics.MAX_GENERATIONS,
                    generations);
        }
        Scene now = world.now();
        return now.physics()
                .after(now.cells(), generations)
                .map(cells -> Step.to(world.later(now.with(cells), generations)))
                .orElseGet(() -> refuse(
                        "too_far",
                        "This world does not repeat itself soon enough for that. Go on by at most %,d generations at a time.",
                        now.physics().generationsWithinBudget(now.cells())));
    }

    static Step<World> run(World world, int perSecond) {
        return perSecond < 1 || perSecond > Life.FASTEST
                ? refuse(
                        "bad_speed",
                        "A world runs at 1 to %d generations a second, and not %d.",
                        Life.FASTEST,
                        perSecond)
                : Step.to(world.at(perSecond));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's own, which games do not depend on.
    private static Step<World> refuse(String reason, String format, Object... arguments) {
        return Step.refuse(reason, String.format(Locale.ROOT, format, arguments));
    }
}
