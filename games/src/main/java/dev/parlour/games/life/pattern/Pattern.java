package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern file holds.
 *
 * @param cells at least one cell wide and high
 * @param rule the file's rule, if it names one
 * @param bounds the file's own world, if it names one
 */
public record Pattern(
        Grid cells, @Nullable Rule rule, @Nullable Bounds bounds) {}
