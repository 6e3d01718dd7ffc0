package dev.parlour.games.life;

import dev.parlour.games.life.engine.Edge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What anyone in a world may do to it. Cells are {@code [x, y]}, from 0 at the top left. */
public sealed interface LifeMove {

    /** Brings cells to life, or kills them. */
    record Set(List<List<Integer>> cells, boolean alive) implements LifeMove {}

    /** Starts again from cells of which this share, from 0 to 1, are alive. */
    record Randomize(@Nullable Double density) implements LifeMove {}

    /** Starts again from the text of a pattern file. With {@code grow}, a world that is too small grows to hold it. */
    record Load(String pattern, @Nullable Boolean grow) implements LifeMove {
        public Load(String pattern) {
            this(pattern, null);
        }
    }

    /** Changes whichever of the size, the rule and the edge it names, and keeps the cells. */
    record Configure(
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable String rule,
            @Nullable Edge edge) implements LifeMove {}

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

    /** Takes back the newest change, whoever made it. */
    record Undo() implements LifeMove {}
}
