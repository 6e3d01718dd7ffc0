/** What the plain and the full-screen client say and read alike, whatever the game. */
@NullMarked
package dev.parlour.cli.words;

import org.jspecify.annotations.NullMarked;
