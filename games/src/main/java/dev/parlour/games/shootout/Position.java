package dev.parlour.games.shootout;

/** Where a footballer plays, in the order of a team sheet and of a player's picks. */
public enum Position {
    STRIKER,
    DEFENDER,
    GOALKEEPER,
    MIDFIELDER,
    FULL_BACK
}
