package dev.parlour.games.battleship;

import java.util.List;

/** What a player can do. Ships and cells are as the player typed them. */
public sealed interface BattleshipMove {
    /** Puts one ship on these cells, which run left to right or top to bottom. */
    record Place(String ship, List<String> cells) implements BattleshipMove {}

    /** Places the remaining ships at random. */
    record AutoPlace() implements BattleshipMove {}

    /** Takes back the ships of a fleet that is not yet complete. */
    record Clear() implements BattleshipMove {}

    /** Fires at a cell of the opponent's board. */
    record Fire(String at) implements BattleshipMove {}
}
