/** The full-screen client's machinery: the terminal, the connection, and the one loop that joins them to the pages. */
@NullMarked
package dev.parlour.cli.fullscreen;

import org.jspecify.annotations.NullMarked;
