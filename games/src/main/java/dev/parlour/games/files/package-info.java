/** What the readers of the games' file formats share. */
@NullMarked
package dev.parlour.games.files;

import org.jspecify.annotations.NullMarked;
