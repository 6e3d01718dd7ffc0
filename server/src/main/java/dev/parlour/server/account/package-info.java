/** Who is who: guests, their tokens and their names. */
@NullMarked
package dev.parlour.server.account;

import org.jspecify.annotations.NullMarked;
