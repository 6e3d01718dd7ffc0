package dev.parlour.games.life.pattern;

/** A cell in Golly's coordinates: 0,0 is the middle of a world, and a side of n cells starts at {@code -(n / 2)}. */
public record GollyPosition(long x, long y) {

    /** Gives the top left cell of a rectangle of this size that lies in the middle. */
    static GollyPosition cornerOf(int width, int height) {
        return new GollyPosition(-(width / 2), -(height / 2));
    }
}
