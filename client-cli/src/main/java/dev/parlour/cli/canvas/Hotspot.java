package dev.parlour.cli.canvas;

/** What the mouse does on a part of a canvas. Whatever draws a thing also gives it its hotspot. */
public sealed interface Hotspot {

    /** A click counts as this key. As with any button it counts at the release, so sliding off it cancels. */
    record Button(Key key) implements Hotspot {}

    /** Gives a {@link Key.Click} as soon as the button is down, then {@link Key.Drag}s, and a {@link Key.Drop}. */
    record Draggable(Object target) implements Hotspot {}

    /** Text that the player may want to copy, such as a link. A click on it lends the mouse to the terminal. */
    record Selectable() implements Hotspot {}
}
