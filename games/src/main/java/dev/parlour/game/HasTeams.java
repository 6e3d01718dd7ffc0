package dev.parlour.game;

/** A {@link Game} played in teams. Partners win together, are rated as a team, and stay partners in a rematch. */
public interface HasTeams<O> {

    /** Gives a seat's team. Partners have the same number. */
    int team(O options, int seat);
}
