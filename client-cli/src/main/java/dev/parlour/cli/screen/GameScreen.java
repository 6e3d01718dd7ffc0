package dev.parlour.cli.screen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.room.RoomView;

/**
 * Draws one game for a player, a watcher or a replay. It draws from the {@link RoomView}, and keeps only unfinished
 * input such as a cursor. The client draws the players, clocks, chat and result around it.
 */
public interface GameScreen {
    /** Returns the rows left for a game on a page of this height. The players take one, and the chat one to six. */
    static int rowsOn(int pageRows) {
        return pageRows - 1 - Math.min(6, 1 + (pageRows - 21) / 4);
    }

    /** Draws the game, on 80 columns by 19 rows at least. */
    void draw(RoomView roomView, Canvas canvas);

    /** Acts on a key. Escape and Tab never come here, and {@code /} and {@code ?} only while {@link #isTyping}. */
    void press(Key key, RoomView roomView);

    /** Names the keys that work now, in 40 columns at most. */
    String hints(RoomView roomView);

    /** Explains the screen and its keys, in paragraphs. */
    String help();

    /** Takes a new update before it is drawn. In a replay it may be an earlier one than the last. */
    default void update(RoomView roomView) {}

    /** Says whether there is unfinished input, such as a picked piece, that Escape should cancel first. */
    default boolean canCancel(RoomView roomView) {
        return false;
    }

    /** Abandons the unfinished input that {@link #canCancel} reported. */
    default void cancel(RoomView roomView) {}

    /** Says whether the player is typing text, in which any character may occur. */
    default boolean isTyping() {
        return false;
    }

    /** Says whether holding this key down may send repeated moves, as when stepping a Life world. */
    default boolean allowsKeyRepeat(Key key) {
        return false;
    }

    /** Says whether the screen lists the players itself. It then gets their row too, and so 20 rows at least. */
    default boolean listsPlayers() {
        return false;
    }

    /** Says whether an animation is running. Meanwhile the result is held back, and keys still come here. */
    default boolean isAnimating() {
        return false;
    }
}
