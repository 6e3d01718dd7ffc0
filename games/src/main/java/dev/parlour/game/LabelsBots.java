package dev.parlour.game;

import java.util.Optional;

/** A {@link Game} with an option that decides how its bots play, so that their level would be a misleading name. */
public interface LabelsBots<O> {

    /** Gives what players see in place of a bot's level under these options, such as "strength 5". */
    Optional<String> botLabel(O options);
}
