package dev.parlour.cli.canvas;

/**
 * A key press, and whether it is a repeat.
 *
 * @param repeat whether it only repeats the key before it, which is held down or was hit twice
 */
public record Keystroke(Key key, boolean repeat) {}
