/** The state of one client's connection: its identity, its rooms, and its requests, handled one at a time. */
@NullMarked
package dev.parlour.server.session;

import org.jspecify.annotations.NullMarked;
