package dev.parlour.server.room;

import java.util.List;

/**
 * Marks a room as a game of a tournament, which its players win or lose whether they play it or not. It is part of the
 * stored format, and is sent between nodes.
 *
 * @param code the tournament's
 * @param name the tournament's
 * @param missedLast the seats whose players did not come to their last game, and so are not awaited for long
 */
public record TournamentGame(String code, String name, int round, List<Integer> missedLast) {}
