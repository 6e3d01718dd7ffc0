package dev.parlour.games.snakes;

/** What happens to a snake. Everyone sees every event. */
public sealed interface SnakesEvent {
    /** A snake ate the food on a cell. */
    record Ate(int seat, int cell) implements SnakesEvent {}

    /** A snake crashed on the cell that it ran into. At a wall or on a forfeit, that is where its head was. */
    record Crashed(int seat, int cell) implements SnakesEvent {}
}
