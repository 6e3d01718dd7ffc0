/** What the tests of several modules share: finding programs, outside data and released jars. None of it is shipped. */
@NullMarked
package dev.parlour.testing;

import org.jspecify.annotations.NullMarked;
