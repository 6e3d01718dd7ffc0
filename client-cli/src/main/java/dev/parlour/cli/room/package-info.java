/** What a client knows of a room, from the messages that it has been sent. */
@NullMarked
package dev.parlour.cli.room;

import org.jspecify.annotations.NullMarked;
