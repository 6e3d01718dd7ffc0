package dev.parlour.cli.local;

import org.jspecify.annotations.Nullable;

/**
 * A seat that a player has or had.
 *
 * @param room the room's code
 * @param number which seat it is, unless it was noted without one
 */
public record SavedSeat(String room, @Nullable Integer number) {}
