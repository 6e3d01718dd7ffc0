package dev.parlour.games.life;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What anyone in a world may do to it. Cells are {@code [x, y]}, from 0 at the top left. */
public sealed interface LifeMove {

    /** Brings cells to life, or kills them. */
    record Set(List<List<Integer>> cells, boolean alive) implements LifeMove {}

    /** Starts again from cells of which this share, from 0 to 1, are alive. */
    record Randomize(@Nullable Double density) implements LifeMove {}

    /** Starts again from the text of a pattern file. */
    record Load(String pattern) implements LifeMove {}

    /** Starts again from an empty world. */
    record Clear() implements LifeMove {}

    /** Goes on by so many generations, or by one. */
    record Step(@Nullable Long generations) implements LifeMove {}

    /** Has the server run the world. */
    record Run(@Nullable Integer perSecond) implements LifeMove {}

    /** Stops a running world. */
    record Pause() implements LifeMove {}

    /** Goes back to generation 0, as it stood before the first step. */
    record Reset() implements LifeMove {}
}
