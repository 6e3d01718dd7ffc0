package dev.parlour.cli.screen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.room.RoomView;

/**
 * One game's board, for a player, a watcher or a replay. What it draws follows from the scene; of its own it keeps only
 * what the player is in the middle of, such as a cursor. Players, clocks, chat and the result are drawn around it.
 */
public interface GameScreen {
    /** Gives the rows that a game has on a page of so many. The players take one, and the chat from one to six. */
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

    /** Says whether the player is in the middle of something, such as a pick, that Escape should give up first. */
    default boolean canCancel(RoomView roomView) {
        return false;
    }

    /** Gives up what the player is {@link #canCancel} through. */
    default void cancel(RoomView roomView) {}

    /** Says whether the player is typing text, in which any character may occur. */
    default boolean isTyping() {
        return false;
    }

    /** Says whether a key may be held down to make move after move, as in stepping a world on. */
    default boolean allowsKeyRepeat(Key key) {
        return false;
    }

    /** Says whether the screen is still telling what happened, so that the result must wait and keys still come here. */
    default boolean isAnimating() {
        return false;
    }
}
