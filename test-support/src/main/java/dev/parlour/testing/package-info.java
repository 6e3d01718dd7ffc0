/** Test support that several modules share, such as finding and running programs. None of it is shipped. */
@NullMarked
package dev.parlour.testing;

import org.jspecify.annotations.NullMarked;
