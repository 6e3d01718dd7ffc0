/**
 * Whatever can take a seat without a person: a game's own bot, a program that speaks JSON lines, or a UCI engine. The
 * headless bot and the arena show each of them the same rooms and updates.
 */
@NullMarked
package dev.parlour.cli.player;

import org.jspecify.annotations.NullMarked;
