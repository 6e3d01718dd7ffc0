package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern file holds.
 *
 * @param cells at least one cell wide and high, with any empty margin that the file gives them
 * @param rule the file's rule, if it names one
 * @param bounds the file's own world, if it names one
 * @param corner where the top left of the cells lies in the file's own world
 */
public record Pattern(
        Grid cells, @Nullable Rule rule, @Nullable Bounds bounds, GollyPosition corner) {

    /**
     * Gives the whole of the file's own world, with the cells where Golly puts them.
     *
     * @throws BadPatternException if a live cell lies outside that world
     */
    public Grid inOwnWorld() {
        Bounds world = Objects.requireNonNull(bounds, "The file names no world.");
        GollyPosition first = GollyPosition.cornerOf(world.width(), world.height());
        Box live = cells.liveBox();
        if (live.width() == 0) {
            return Grid.empty(world.width(), world.height());
        }
        long left = corner.x() + live.left() - first.x();
        long top = corner.y() + live.top() - first.y();
        if (left < 0 || top < 0 || left + live.width() > world.width() || top + live.height() > world.height()) {
            throw new BadPatternException("The file puts live cells outside its own world of " + world.width() + "x"
                    + world.height() + ": they span " + span(first, left, top, live.width(), live.height())
                    + ", and the world " + span(first, 0, 0, world.width(), world.height()) + ".");
        }
        return cells.placedIn(world.width(), world.height(), (int) left - live.left(), (int) top - live.top());
    }

    /**
     * Gives a world of this size with the cells in its middle, or nothing if the live ones do not fit. The file's empty
     * margin is kept if there is room for it.
     */
    public Optional<Grid> centredIn(int width, int height) {
        Box all = new Box(0, 0, cells.width(), cells.height());
        Box box = all.fitsIn(width, height) ? all : cells.liveBox();
        if (!box.fitsIn(width, height)) {
            return Optional.empty();
        }
        return Optional.of(cells.placedIn(
                width, height, (width - box.width()) / 2 - box.left(), (height - box.height()) / 2 - box.top()));
    }

    /** Puts the cells in a world: where the file says if the world has the file's size, and otherwise in the middle. */
    public Optional<Grid> placedIn(int width, int height) {
        boolean ownSize = bounds != null && bounds.width() == width && bounds.height() == height;
        return ownSize ? Optional.of(inOwnWorld()) : centredIn(width, height);
    }

    private static String span(GollyPosition first, long left, long top, int width, int height) {
        long x = first.x() + left;
        long y = first.y() + top;
        return x + "," + y + " to " + (x + width - 1) + "," + (y + height - 1);
    }
}
