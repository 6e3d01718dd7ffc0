package dev.parlour.cli.canvas;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The hotspots of one frame, by the cell of the window. */
public final class Hotspots {

    private final @Nullable Hotspot[][] rows;
    private boolean leftToTerminal;

    Hotspots(int width, int height) {
        rows = new Hotspot[height][width];
    }

    void put(int x, int y, @Nullable Hotspot hotspot) {
        rows[y][x] = hotspot;
    }

    /** Returns the hotspot of a cell, which may lie outside the window. */
    public Optional<Hotspot> at(int x, int y) {
        return y >= 0 && y < rows.length && x >= 0 && x < rows[y].length
                ? Optional.ofNullable(rows[y][x])
                : Optional.empty();
    }

    public boolean hasSelectableText() {
        return Arrays.stream(rows).flatMap(Arrays::stream).anyMatch(Hotspot.Selectable.class::isInstance);
    }

    /** Lets the terminal have the mouse while this frame is shown, for a page that is there to be copied from. */
    public void leaveToTerminal() {
        leftToTerminal = true;
    }

    public boolean isLeftToTerminal() {
        return leftToTerminal;
    }
}
