package dev.parlour.games.life.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The live cells of a plane, in square tiles of one word a row. Empty tiles are left out. */
final class Tiles {

    static final int SIDE = 48;
    static final long ROW = (1L << SIDE) - 1;
    private static final long[] EMPTY = new long[SIDE];

    /** A tile's position, counted in tiles. */
    record Place(int x, int y) {}

    /** The first and last columns and rows that hold a live cell. */
    private record Box(int left, int top, int right, int bottom) {
        Box union(Box other) {
            return new Box(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Tiles are never compared or hashed.
    private record Tile(long[] rows, Box box) {}

    private final Map<Place, Tile> tiles = new HashMap<>();
    private Box box = new Box(0, 0, -1, -1);
    private long population;

    static Tiles of(Grid grid) {
        var tiles = new Tiles();
        for (int top = 0; top < grid.height(); top += SIDE) {
            for (int left = 0; left < grid.width(); left += SIDE) {
                long[] rows = new long[SIDE];
                for (int y = 0; y < Math.min(SIDE, grid.height() - top); y++) {
                    rows[y] = grid.word(left, top + y) & ROW;
                }
                tiles.add(new Place(left / SIDE, top / SIDE), rows);
            }
        }
        return tiles;
    }

    /** Adds a tile at a place that has none yet. It keeps the array without copying it. */
    void add(Place place, long[] rows) {
        long columns = 0;
        long liveRows = 0;
        for (int y = 0; y < SIDE; y++) {
            columns |= rows[y];
            liveRows |= rows[y] == 0 ? 0 : 1L << y;
            population += Long.bitCount(rows[y]);
        }
        if (columns != 0) {
            var live = new Box(
                    place.x * SIDE + Long.numberOfTrailingZeros(columns),
                    place.y * SIDE + Long.numberOfTrailingZeros(liveRows),
                    place.x * SIDE + 63 - Long.numberOfLeadingZeros(columns),
                    place.y * SIDE + 63 - Long.numberOfLeadingZeros(liveRows));
            box = tiles.isEmpty() ? live : box.union(live);
            tiles.put(place, new Tile(rows, live));
        }
    }

    /** Gives a tile's rows, which must not be changed. */
    long[] rows(int x, int y) {
        Tile tile = tiles.get(new Place(x, y));
        return tile == null ? EMPTY : tile.rows;
    }

    int count() {
        return tiles.size();
    }

    int width() {
        return box.right - box.left + 1;
    }

    int height() {
        return box.bottom - box.top + 1;
    }

    /** Gives the places that life may reach in so many generations. */
    Set<Place> within(int reach) {
        Set<Place> places = new HashSet<>();
        for (Tile tile : tiles.values()) {
            Box live = tile.box;
            for (int y = tileAt(live.top - reach); y <= tileAt(live.bottom + reach); y++) {
                for (int x = tileAt(live.left - reach); x <= tileAt(live.right + reach); x++) {
                    places.add(new Place(x, y));
                }
            }
        }
        return places;
    }

    /** Tells whether the other holds the same pattern, wherever that lies. */
    boolean hasShapeOf(Tiles other) {
        if (population != other.population || width() != other.width() || height() != other.height()) {
            return false;
        }
        for (var entry : tiles.entrySet()) {
            int left = entry.getKey().x * SIDE - box.left + other.box.left;
            int top = entry.getKey().y * SIDE - box.top + other.box.top;
            for (int y = 0; y < SIDE; y++) {
                if (entry.getValue().rows[y] != (other.word(left, top + y) & ROW)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Gives the smallest grid that holds the live cells. */
    Grid grid() {
        int stride = Grid.stride(width());
        long[] words = new long[stride * height()];
        for (int i = 0; i < words.length; i++) {
            words[i] = word(box.left + (i % stride) * Long.SIZE, box.top + i / stride);
        }
        return new Grid(width(), height(), words);
    }

    /** Gives the 64 cells of a row from column x on. */
    private long word(int x, int y) {
        long word = 0;
        for (int bit = 0; bit < Long.SIZE; bit += SIDE - Math.floorMod(x + bit, SIDE)) {
            long row = rows(tileAt(x + bit), tileAt(y))[Math.floorMod(y, SIDE)];
            word |= (row >>> Math.floorMod(x + bit, SIDE)) << bit;
        }
        return word;
    }

    private static int tileAt(int cell) {
        return Math.floorDiv(cell, SIDE);
    }
}
