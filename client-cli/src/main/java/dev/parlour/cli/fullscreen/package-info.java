/** The core of the full-screen client: the terminal, the connection, and the event loop that drives the pages. */
@NullMarked
package dev.parlour.cli.fullscreen;

import org.jspecify.annotations.NullMarked;
