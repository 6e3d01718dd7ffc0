/** The interfaces that a game implements to appear in the terminal client. This package names no game. */
@NullMarked
package dev.parlour.cli.screen;

import org.jspecify.annotations.NullMarked;
