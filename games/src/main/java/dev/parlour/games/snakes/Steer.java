package dev.parlour.games.snakes;

/** The one input of Snakes. It does nothing if the snake already heads that way, or the opposite way. */
public record Steer(Direction to) {}
