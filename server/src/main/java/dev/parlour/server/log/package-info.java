/** The form of the log's lines. A line names its room and player as the SLF4J key-value pairs of those names. */
@NullMarked
package dev.parlour.server.log;

import org.jspecify.annotations.NullMarked;
