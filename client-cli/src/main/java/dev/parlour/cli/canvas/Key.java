package dev.parlour.cli.canvas;

import org.jspecify.annotations.Nullable;

/** One thing that the player did at the keyboard, or with the mouse. */
public sealed interface Key {

    /** A key with a name. */
    enum Named implements Key {
        ENTER,
        ESCAPE,
        BACKSPACE,
        DELETE,
        DELETE_WORD,
        DELETE_TO_START,
        DELETE_TO_END,
        TAB,
        PAGE_UP,
        PAGE_DOWN,
        HOME,
        END,
        /** Ctrl-G, which goes to a game that needs the player. */
        GO
    }

    /** An arrow, and the step that it asks for, with y growing downwards. */
    enum Arrow implements Key {
        UP(0, -1),
        DOWN(0, 1),
        LEFT(-1, 0),
        RIGHT(1, 0);

        public final int dx;
        public final int dy;

        Arrow(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }
    }

    /** A printable character. */
    record Typed(int glyph) implements Key {}

    /** Text that arrived in one piece. It may hold anything, line breaks too, and never counts as key presses. */
    record Pasted(String text) implements Key {}

    /** A click on something that was drawn with a {@link Hotspot}. */
    record Click(Object target) implements Key {}

    /** The pointer has gone from one {@link Hotspot.Draggable} target to the next, with the button held. */
    record Drag(Object from, Object to) implements Key {}

    /**
     * The button was let go, after a click on a {@link Hotspot.Draggable} target.
     *
     * @param from the target that was clicked
     * @param to the target that the pointer is on now, which may be the same one, or none
     */
    record Drop(Object from, @Nullable Object to) implements Key {}

    /** One notch of the wheel, with y growing downwards. */
    record Scroll(int dx, int dy) implements Key {}

    /** Returns whether this is that character, in either letter case. */
    default boolean is(char wanted) {
        return this instanceof Typed typed && Character.toLowerCase(typed.glyph()) == Character.toLowerCase(wanted);
    }
}
