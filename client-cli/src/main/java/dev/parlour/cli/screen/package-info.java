/** How games look in the full-screen client. Each has a package below this one, and a line in {@link GameUis}. */
@NullMarked
package dev.parlour.cli.screen;

import org.jspecify.annotations.NullMarked;
