/**
 * What every full-screen page is made of: a grid of cells to draw on, keys, hotspots for the mouse, a
 * list of choices and a line to type in.
 */
@NullMarked
package dev.parlour.cli.canvas;

import org.jspecify.annotations.NullMarked;
