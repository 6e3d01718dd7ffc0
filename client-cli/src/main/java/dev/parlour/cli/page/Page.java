package dev.parlour.cli.page;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;

/** All that lies between the title bar and the hints, which is 80 columns by 21 rows at least. */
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

    /** The page has been closed. */
    default void closed() {}

    /** Takes Escape, and says whether there was something to cancel. If not, the page is closed. */
    default boolean cancel() {
        return false;
    }

    default String escapeHint() {
        return "Esc: back";
    }
}
