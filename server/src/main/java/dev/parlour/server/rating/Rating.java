package dev.parlour.server.rating;

import java.time.Duration;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** A Glicko-2 rating. The names of the working values are those of Glickman's description of the system. */
public record Rating(double rating, double deviation, double volatility) {
    public static final Rating INITIAL = new Rating(1500, 350, 0.06);

    /** Each whole day without a rated game is a rating period in which the player did not compete. */
    private static final Duration IDLE_PERIOD = Duration.ofDays(1);

    /** The least deviation that is shown as more than 110. */
    private static final double PROVISIONAL_DEVIATION = 110.5;

    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;

    /** A game against an opponent: 1 for a win, a half for a draw, 0 for a loss. */
    public record Outcome(Rating opponent, double score) {}

    /** Gives the rating of a team as an opponent. */
    static Rating mean(List<Rating> team) {
        return new Rating(mean(team, Rating::rating), mean(team, Rating::deviation), mean(team, Rating::volatility));
    }

    private static double mean(List<Rating> team, ToDoubleFunction<Rating> part) {
        return team.stream().mapToDouble(part).average().orElseThrow();
    }

    /** Gives the rating as players see it. */
    public int shown() {
        return (int) Math.round(rating);
    }

    /** Gives the deviation as players see it. */
    public int shownDeviation() {
        return (int) Math.round(deviation);
    }

    /** Says whether the rating rests on too few recent games to be trusted. */
    public boolean isProvisional() {
        return deviation >= PROVISIONAL_DEVIATION;
    }

    /** Gives the rating after a time without games, each period of which adds the volatility's square to phi's. */
    public Rating afterIdle(Duration idle) {
        long periods = Math.max(0, idle.dividedBy(IDLE_PERIOD));
        double grown = Math.sqrt(square(deviation) + periods * square(SCALE * volatility));
        return new Rating(rating, Math.min(INITIAL.deviation(), grown), volatility);
    }

    /** Gives the shortest time without games after which the rating is provisional. */
    public Duration idleUntilProvisional() {
        double periods = (square(PROVISIONAL_DEVIATION) - square(deviation)) / square(SCALE * volatility);
        return IDLE_PERIOD.multipliedBy((long) Math.max(0, Math.ceil(periods)));
    }

    /** Gives the rating after a period with these games. */
    public Rating after(List<Outcome> games) {
        double information = 0;
        double surprise = 0;
        for (Outcome game : games) {
            double g = 1 / Math.sqrt(1 + 3 * square(game.opponent().phi() / Math.PI));
            double expected = 1 / (1 + Math.exp(-g * (rating - game.opponent().rating()) / SCALE));
            information += g * g * expected * (1 - expected);
            surprise += g * (game.score() - expected);
        }
        double sigma = nextVolatility(1 / information, surprise / information);
        double nextPhi = 1 / Math.sqrt(1 / (square(phi()) + square(sigma)) + information);
        return new Rating(
                rating + SCALE * square(nextPhi) * surprise, Math.min(INITIAL.deviation(), SCALE * nextPhi), sigma);
    }

    /** Finds the root of Glickman's f by the Illinois method. */
    private double nextVolatility(double v, double delta) {
        double start = Math.log(square(volatility));
        double spread = square(phi()) + v;
        DoubleUnaryOperator f =
                x -> Math.exp(x) * (square(delta) - spread - Math.exp(x)) / (2 * square(spread + Math.exp(x)))
                        - (x - start) / square(TAU);
        double a = start;
        double b = start - TAU;
        if (square(delta) > spread) {
            b = Math.log(square(delta) - spread);
        } else {
            while (f.applyAsDouble(b) < 0) {
                b -= TAU;
            }
        }
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return Math.exp(a / 2);
    }

    private double phi() {
        return deviation / SCALE;
    }

    private static double square(double x) {
        return x * x;
    }
}
