package dev.parlour.cli.page;

import dev.parlour.cli.local.SavedSeat;
import java.util.List;
import java.util.Optional;

/** What can be done about who the player is. Open games stay open for as long as it is the same player. */
public interface AccountActions {

    /** Takes a game's stage name if the player has no name of their own, and with none, takes it off again. */
    void useGuestName(Optional<String> guestName);

    /** Gives a guest a name for good. A refusal is said. */
    void rename(String name, Runnable done);

    /** Forgets the player's token on this machine, has the server end it, and goes on as a new guest. */
    void logOut(Runnable done);

    /** Gives the player's seats in unfinished games and in the latest finished ones. Any thread may ask. */
    List<SavedSeat> seats();

    /** Gives a count that grows whenever one of the player's rooms is entered, starts or ends, here or elsewhere. */
    int roomChanges();
}
