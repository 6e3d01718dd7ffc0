/** The server's own players. Each is a peer like any connection, which thinks on a small pool off the event loops. */
@NullMarked
package dev.parlour.server.bots;

import org.jspecify.annotations.NullMarked;
