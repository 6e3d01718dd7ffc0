/**
 * Conway's Life on the full screen: a world seen through a lens, with menus beside it.
 * {@link dev.parlour.cli.screen.life.LifeDress} is the way in.
 */
@NullMarked
package dev.parlour.cli.screen.life;

import org.jspecify.annotations.NullMarked;
