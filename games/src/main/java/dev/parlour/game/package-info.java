/**
 * <b>Public API.</b> What a game's author writes against: {@link dev.parlour.game.Game} for the rules, small optional
 * interfaces for what only some games need, {@link dev.parlour.game.Bot}, and the contract that every game must pass.
 */
@NullMarked
package dev.parlour.game;

import org.jspecify.annotations.NullMarked;
