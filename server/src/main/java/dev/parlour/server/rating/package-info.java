/** How strong a player is thought to be, and how a result changes that. It is arithmetic only. */
@NullMarked
package dev.parlour.server.rating;

import org.jspecify.annotations.NullMarked;
