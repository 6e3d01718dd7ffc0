/**
 * Ends the process after an error that it cannot trust itself to survive. Every confirmed move is already stored, so a
 * restart loses nothing, whereas a server that is half alive would pass its health check and serve nobody.
 */
@NullMarked
package dev.parlour.server.fatal;

import org.jspecify.annotations.NullMarked;
