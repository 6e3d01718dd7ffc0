package dev.parlour.cli.page;

import dev.parlour.cli.local.SavedSeat;
import java.util.List;
import java.util.Optional;

/** The actions that change the player's name or account. Open games stay open while it is the same player. */
public interface AccountActions {

    /** Uses a game's default name if the guest has chosen none. An empty value restores the saved name. */
    void useGuestName(Optional<String> guestName);

    /** Renames a guest permanently. A refusal is shown to the player. */
    void rename(String name, Runnable done);

    /** Forgets the player's token on this machine, has the server end it, and goes on as a new guest. */
    void logOut(Runnable done);

    /** Returns the player's seats in unfinished games and in the latest finished ones. Any thread may ask. */
    List<SavedSeat> seats();

    /** Returns a count that grows whenever one of the player's rooms is entered, starts or ends, here or elsewhere. */
    int roomChanges();
}
