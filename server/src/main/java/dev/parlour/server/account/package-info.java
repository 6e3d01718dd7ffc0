/** Guests and accounts, with their tokens, names and passwords, and who is online. */
@NullMarked
package dev.parlour.server.account;

import org.jspecify.annotations.NullMarked;
