/** The full-screen client's menus and lists: all its pages but those of a room or a tournament. */
@NullMarked
package dev.parlour.cli.menu;

import org.jspecify.annotations.NullMarked;
