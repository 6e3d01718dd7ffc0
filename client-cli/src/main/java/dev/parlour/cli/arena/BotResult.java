package dev.parlour.cli.arena;

import org.jspecify.annotations.Nullable;

/**
 * How one bot did. Each low and high bound a 95% interval, and an Elo figure is null where it is infinite.
 *
 * @param forfeits those of the losses that were its program's failures
 * @param score the share of its opponents that it finished ahead of, with a tie worth half, from 0 to 1
 */
public record BotResult(
        String name,
        long wins,
        long draws,
        long losses,
        long forfeits,
        double score,
        double scoreLow,
        double scoreHigh,
        @Nullable Double elo,
        @Nullable Double eloLow,
        @Nullable Double eloHigh,
        long moves,
        double msPerMove) {}
