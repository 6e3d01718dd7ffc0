/** What outlasts a connection: the rooms' journals and the players. Nothing here blocks its caller. */
@NullMarked
package dev.parlour.server.store;

import org.jspecify.annotations.NullMarked;
