/** Challenges between players, which are rooms with both seats kept, and the limits and blocks that stop floods of them. */
@NullMarked
package dev.parlour.server.challenge;

import org.jspecify.annotations.NullMarked;
