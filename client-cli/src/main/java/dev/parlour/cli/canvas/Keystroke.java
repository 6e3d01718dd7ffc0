package dev.parlour.cli.canvas;

/**
 * A key as it came from the terminal.
 *
 * @param repeat whether it only repeats the key before it, which is held down or was hit twice
 */
public record Keystroke(Key key, boolean repeat) {}
