package dev.parlour.games.life.engine;

import java.util.Arrays;

/**
 * Computes the next generation of a vertical strip, in which each word is a row of up to 64 cells.
 *
 * <p>The JIT turns a loop into vector instructions only if it is short and reads every array at the index that it
 * writes. That is why the work is split into passes, and why the rows above and below are shifted copies.
 */
final class StripKernel {

    private final Rule rule;
    private final boolean conway;
    private final boolean wraps;
    private final Sums level;
    private final Sums above;
    private final Sums below;

    /** A number from 0 to 3 for each cell. */
    private static final class Sums {
        final long[] ones;
        final long[] twos;

        Sums(int height) {
            ones = new long[height];
            twos = new long[height];
        }
    }

    StripKernel(BoundedStepper stepper, int height) {
        rule = stepper.rule();
        conway = rule.birth() == Rule.CONWAY.birth() && rule.survival() == Rule.CONWAY.survival();
        wraps = stepper.edge() == Edge.WRAP;
        level = new Sums(height);
        above = new Sums(height);
        below = new Sums(height);
    }

    /** Fills {@code next}. The two bits are those of the last column in the strip to the west and in this one. */
    void step(long[] west, int westBit, long[] cells, int lastBit, long[] east, long[] next) {
        addAcross(west, westBit, cells, lastBit, east, level.ones, level.twos);
        shift(level.ones, above.ones, below.ones);
        shift(level.twos, above.twos, below.twos);
        addDown(above.ones, level.ones, below.ones);
        addDown(above.twos, level.twos, below.twos);
        long inside = -1L >>> (63 - lastBit);
        if (conway) {
            conway(cells, inside, next);
        } else {
            anyRule(cells, inside, next);
        }
    }

    private static void addAcross(
            long[] west, int westBit, long[] cells, int lastBit, long[] east, long[] ones, long[] twos) {
        for (int y = 0; y < cells.length; y++) {
            long self = cells[y];
            long left = (self << 1) | (west[y] >>> westBit);
            long right = (self >>> 1) | (east[y] << lastBit);
            long odd = left ^ right;
            ones[y] = odd ^ self;
            twos[y] = (left & right) | (odd & self);
        }
    }

    private void shift(long[] rows, long[] fromAbove, long[] fromBelow) {
        int last = rows.length - 1;
        System.arraycopy(rows, 0, fromAbove, 1, last);
        System.arraycopy(rows, 1, fromBelow, 0, last);
        fromAbove[0] = wraps ? rows[last] : 0;
        fromBelow[last] = wraps ? rows[0] : 0;
    }

    /** Adds three bits, leaving the sum in the first and the carry in the second. */
    private static void addDown(long[] first, long[] second, long[] third) {
        for (int y = 0; y < first.length; y++) {
            long a = first[y];
            long b = second[y];
            long c = third[y];
            first[y] = a ^ b ^ c;
            second[y] = (a & b) | ((a ^ b) & c);
        }
    }

    /** A cell lives if its block of nine holds three, or holds four with the cell among them. */
    private void conway(long[] cells, long inside, long[] next) {
        long[] ones = above.ones;
        long[] twos = above.twos;
        long[] moreTwos = level.ones;
        long[] fours = level.twos;
        for (int y = 0; y < next.length; y++) {
            long one = ones[y];
            long two = twos[y] ^ moreTwos[y];
            long four = fours[y] ^ (twos[y] & moreTwos[y]);
            // Of the totals modulo 8, only in 3 and 4 does the fours bit differ from both lower bits.
            next[y] = (one ^ four) & (two ^ four) & (one | cells[y]) & inside;
        }
    }

    private void anyRule(long[] cells, long inside, long[] next) {
        carry(above.twos, level.ones);
        carry(level.twos, level.ones);
        Arrays.fill(next, 0);
        for (int total = 0; total <= 9; total++) {
            long born = broadcast(rule.birth(), total) & inside;
            long kept = broadcast(rule.survival() << 1, total) & inside;
            if ((born | kept) != 0) {
                applyTotal(total, born, kept, cells, next);
            }
        }
    }

    /** Adds two bits, leaving the sum in the first and the carry in the second. */
    private static void carry(long[] first, long[] second) {
        for (int y = 0; y < first.length; y++) {
            long a = first[y];
            long b = second[y];
            first[y] = a ^ b;
            second[y] = a & b;
        }
    }

    /** Brings to life those cells whose block of nine holds this total, and that the masks allow. */
    private void applyTotal(int total, long born, long kept, long[] cells, long[] next) {
        long[] ones = above.ones;
        long[] twos = above.twos;
        long[] fours = level.twos;
        long[] eights = level.ones;
        long noOne = ~broadcast(total, 0);
        long noTwo = ~broadcast(total, 1);
        long noFour = ~broadcast(total, 2);
        long noEight = ~broadcast(total, 3);
        long differs = born ^ kept;
        for (int y = 0; y < next.length; y++) {
            long match = (ones[y] ^ noOne) & (twos[y] ^ noTwo) & (fours[y] ^ noFour) & (eights[y] ^ noEight);
            next[y] |= match & (born ^ (cells[y] & differs));
        }
    }

    /** Spreads one bit over a word. */
    private static long broadcast(int bits, int bit) {
        return -((bits >> bit) & 1L);
    }
}
