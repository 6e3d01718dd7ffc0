/** Turns the client library's callbacks into a queue of events, so that a command can be a plain loop. */
@NullMarked
package dev.parlour.cli.connection;

import org.jspecify.annotations.NullMarked;
