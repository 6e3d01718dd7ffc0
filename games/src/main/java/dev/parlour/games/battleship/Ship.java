package dev.parlour.games.battleship;

/** A kind of ship, and how many cells it covers. */
public record Ship(String name, int length) {}
