package dev.parlour.cli.page;

import java.util.List;
import java.util.Optional;

/** What can be done about who the player is. Open games stay open for as long as it is the same player. */
public interface Self {

    /** Takes a game's stage name if the player has no name of their own, and with none, takes it off again. */
    void goBy(Optional<String> stageName);

    /** Gives a guest a name for good. A refusal is said. */
    void rename(String name, Runnable done);

    /** Forgets the player's token on this machine, and goes on as a new guest. */
    void logOut(Runnable done);

    /** Gives the codes of the latest rooms in which the player has had a seat, newest first. */
    List<String> rooms();
}
