/**
 * A room as a pure state machine around a game: a command and the time go in, and journal entries, messages and the
 * next deadline come out. Nothing here touches a socket, a thread, a clock or a database.
 */
@NullMarked
package dev.parlour.server.room;

import org.jspecify.annotations.NullMarked;
