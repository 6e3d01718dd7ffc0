/** Sentences that are the same in every game and in both terminal modes. */
@NullMarked
package dev.parlour.cli.text;

import org.jspecify.annotations.NullMarked;
