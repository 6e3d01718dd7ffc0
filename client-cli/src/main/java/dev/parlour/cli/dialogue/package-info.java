/** The interfaces through which a game presents itself as lines of text, and reads typed lines. It names no game. */
@NullMarked
package dev.parlour.cli.dialogue;

import org.jspecify.annotations.NullMarked;
