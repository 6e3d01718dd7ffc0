package dev.parlour.games.life.engine;

/** A rectangle within a grid. */
public record Box(int left, int top, int width, int height) {

    public boolean fitsIn(int otherWidth, int otherHeight) {
        return width <= otherWidth && height <= otherHeight;
    }
}
