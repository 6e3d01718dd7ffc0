package dev.parlour.cli.arena;

import org.jspecify.annotations.Nullable;

/**
 * A share of the points, with Wilson's 95% interval, which keeps its width at 0% and 100%. Draws only lessen the
 * variance that it assumes, so with many of them it errs on the wide side.
 */
record ScoreInterval(double mean, double low, double high) {
    private static final double Z = 1.959964;

    static ScoreInterval of(double points, long games) {
        double mean = points / games;
        double prior = Z * Z / games;
        double centre = (mean + (prior / 2)) / (1 + prior);
        double reach = Math.sqrt((prior * mean * (1 - mean)) + (prior * prior / 4)) / (1 + prior);
        return new ScoreInterval(mean, mean == 0 ? 0 : centre - reach, mean == 1 ? 1 : centre + reach);
    }

    /** Returns the Elo lead over each opponent that would earn this share of the points, or null if it is infinite. */
    static @Nullable Double elo(double share) {
        return share <= 0 || share >= 1 ? null : 400 * Math.log10(share / (1 - share));
    }
}
