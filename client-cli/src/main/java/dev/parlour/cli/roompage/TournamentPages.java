package dev.parlour.cli.roompage;

import dev.parlour.cli.page.Page;
import dev.parlour.protocol.ServerMessage.Standings;
import java.util.List;

/** What the rooms need of the pages of tournaments. */
public interface TournamentPages {
    /** Goes back to a tournament's page if it is open, and otherwise opens it in place of the pages above {@code home}. */
    void show(String code, Page home);

    /** Returns a tournament's name, with a mark once it is over, or its code until the name is known. */
    String title(String code);

    void accept(Standings standings);

    /** Says how to return to each unfinished tournament that the player has been seen to play in. */
    List<String> returnCommands();
}
