/** Who is who: guests and accounts, with their tokens, names and passwords. */
@NullMarked
package dev.parlour.server.account;

import org.jspecify.annotations.NullMarked;
