package dev.parlour.cli.page;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;

/** One page of the full-screen client, between the title bar and the hints. It gets at least 80 by 21 cells. */
public interface Page {

    String title();

    /** Draws the page afresh. It is called many times a second, so it may follow {@link PageContext#now}. */
    void draw(Canvas canvas);

    /** Acts on any key but Escape. */
    void press(Key key);

    /** Does the same, for a page that must tell a fresh press from a repeat. */
    default void press(Keystroke stroke) {
        press(stroke.key());
    }

    /** Names the keys that work now. */
    String hints();

    /** Is called when the page has been closed. */
    default void closed() {}

    /** Handles Escape, and returns whether there was something to cancel. If not, the page is closed. */
    default boolean cancel() {
        return false;
    }

    default String escapeHint() {
        return "Esc: back";
    }
}
