/**
 * A tournament as a pure state machine over stored entries: who has entered, the pairings, the results and the
 * standings. Nothing here touches a socket, a thread, a clock or a database.
 */
@NullMarked
package dev.parlour.server.tournament;

import org.jspecify.annotations.NullMarked;
