/** Life Duel in the full-screen client. The board stands beside the generation that the move in hand would bring. */
@NullMarked
package dev.parlour.cli.screen.lifeduel;

import org.jspecify.annotations.NullMarked;
