package dev.parlour.games.shootout;

/** One of the five on a team sheet. */
public record Footballer(String name, int number, Position position) {}
