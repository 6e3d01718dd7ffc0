/** Reads the views, moves and events of a game that this client has never heard of. It goes by their shape alone. */
@NullMarked
package dev.parlour.cli.generic;

import org.jspecify.annotations.NullMarked;
