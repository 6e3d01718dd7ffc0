/** Chess in the full-screen client. What is typed or picked is understood by the same dialogue as in the plain one. */
@NullMarked
package dev.parlour.cli.screen.chess;

import org.jspecify.annotations.NullMarked;
