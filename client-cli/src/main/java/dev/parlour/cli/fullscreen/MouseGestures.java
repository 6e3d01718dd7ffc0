package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Hotspot;
import dev.parlour.cli.canvas.Hotspots;
import dev.parlour.cli.canvas.Key;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns mouse reports into clicks, drags and scrolling, by the hotspots of the frame that the player saw. */
final class MouseGestures {

    private static final long DOUBLE_CLICK_MILLIS = 400;

    /** The latest press that counted, and the hotspot under it. */
    private record Press(int x, int y, long at, @Nullable Hotspot hotspot) {}

    private @Nullable Press last;

    /** The hotspot on which the button went down, while it is held. */
    private @Nullable Hotspot held;

    /** The latest target that a drag has passed. */
    private @Nullable Object passed;

    /** Returns the key that a report stands for, if any. */
    Optional<Key> key(MouseReport report, long now, Hotspots hotspots) {
        Hotspot under = hotspots.at(report.x(), report.y()).orElse(null);
        return Optional.ofNullable(
                switch (report.action()) {
                    case PRESS -> press(new Press(report.x(), report.y(), now, under));
                    case DRAG -> drag(under);
                    case RELEASE -> release(under);
                    case RIGHT_PRESS -> null;
                    case WHEEL_UP -> new Key.Scroll(0, -1);
                    case WHEEL_DOWN -> new Key.Scroll(0, 1);
                    case WHEEL_LEFT -> new Key.Scroll(-1, 0);
                    case WHEEL_RIGHT -> new Key.Scroll(1, 0);
                });
    }

    /** Abandons the press or drag in progress, whose page has gone. */
    void abandon() {
        held = null;
    }

    /** Notes a key. The click after it is not the second half of a double click. */
    void interrupt() {
        last = null;
    }

    private @Nullable Key press(Press press) {
        Hotspot hotspot = press.hotspot();
        passed = hotspot instanceof Hotspot.Draggable draggable ? draggable.target() : null;
        if (last != null && isDouble(last, press)) {
            // It may still begin a drag of the same thing, and an arrow may be clicked as fast as one likes.
            boolean harmless =
                    passed != null || (hotspot instanceof Hotspot.Button button && button.key() instanceof Key.Arrow);
            held = harmless && Objects.equals(hotspot, last.hotspot()) ? hotspot : null;
            return null;
        }
        last = press;
        held = hotspot;
        return passed == null ? null : new Key.Click(passed);
    }

    /** A hand may slip by a column between the two clicks, but on a board that is another cell, and meant. */
    private static boolean isDouble(Press first, Press second) {
        boolean anotherTarget = first.hotspot() instanceof Hotspot.Draggable
                && second.hotspot() instanceof Hotspot.Draggable
                && !first.hotspot().equals(second.hotspot());
        return second.at() - first.at() < DOUBLE_CLICK_MILLIS
                && second.y() == first.y()
                && Math.abs(second.x() - first.x()) <= (anotherTarget ? 0 : 1);
    }

    private @Nullable Key drag(@Nullable Hotspot under) {
        Object from = passed;
        if (held == null || from == null || !(under instanceof Hotspot.Draggable to) || from.equals(to.target())) {
            return null;
        }
        passed = to.target();
        return new Key.Drag(from, to.target());
    }

    private @Nullable Key release(@Nullable Hotspot under) {
        Hotspot pressed = held;
        held = null;
        if (pressed instanceof Hotspot.Draggable from) {
            return new Key.Drop(from.target(), under instanceof Hotspot.Draggable to ? to.target() : null);
        }
        return pressed instanceof Hotspot.Button button && button.equals(under) ? button.key() : null;
    }
}
