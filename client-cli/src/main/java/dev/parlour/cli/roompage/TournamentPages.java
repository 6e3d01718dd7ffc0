package dev.parlour.cli.roompage;

import dev.parlour.protocol.ServerMessage.Standings;
import java.util.List;

/** What the rooms need of the pages of tournaments. */
public interface TournamentPages {
    /** Puts a tournament's page on top. If it is open already, the pages above it are closed. */
    void show(String code);

    /** Returns a tournament's name, or its code until the name is known. */
    String name(String code);

    void accept(Standings standings);

    /** Says how to return to each unfinished tournament that the player has been seen to play in. */
    List<String> returnCommands();
}
