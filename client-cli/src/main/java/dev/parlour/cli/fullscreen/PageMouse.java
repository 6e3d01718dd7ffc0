package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Hotspot;
import dev.parlour.cli.canvas.Hotspots;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Applies the mouse to the page that was last drawn, and says when the terminal should have it for selecting text. */
final class PageMouse {

    private static final String SELECT =
            "Now drag over the text to select it. Any key gives the mouse back to the game.";

    /** What the player sees. */
    private record Frame(Page page, Hotspots hotspots) {}

    private final PageContext context;
    private final MouseGestures gestures = new MouseGestures();
    private @Nullable Frame frame;
    private boolean selecting;

    PageMouse(PageContext context) {
        this.context = context;
    }

    /** Takes the hotspots of a page that has just been drawn. */
    void drawn(Page page, Hotspots hotspots) {
        if (frame == null || !frame.page().equals(page)) {
            gestures.abandon();
        }
        if (selecting && !hotspots.hasSelectableText()) {
            stopSelecting();
        }
        frame = new Frame(page, hotspots);
    }

    /** Returns whether the terminal should report the mouse. While it does, it selects no text. */
    boolean isWanted() {
        return frame != null && !frame.hotspots().isLeftToTerminal() && !selecting;
    }

    /** Notes a key from the keyboard. */
    void keyPressed() {
        gestures.interrupt();
        stopSelecting();
    }

    private void stopSelecting() {
        selecting = false;
        context.retract(SELECT);
    }

    /** Acts on a report, or returns the key that it stands for. It does nothing to a page that has not been seen. */
    Optional<Key> accept(MouseReport report) {
        if (frame == null || !frame.page().equals(context.top())) {
            gestures.abandon();
            return Optional.empty();
        }
        if (report.action() == MouseReport.Action.RIGHT_PRESS) {
            gestures.abandon();
            frame.page().cancel();
        } else if (report.action() == MouseReport.Action.PRESS
                && frame.hotspots().at(report.x(), report.y()).orElse(null) instanceof Hotspot.Selectable) {
            selecting = true;
            context.say(SELECT);
        }
        return gestures.key(report, context.now(), frame.hotspots());
    }
}
