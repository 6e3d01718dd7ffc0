/** The server's one source of time and of alarms. Tests put a clock of their own in its place. */
@NullMarked
package dev.parlour.server.time;

import org.jspecify.annotations.NullMarked;
