package dev.parlour.match;

import dev.parlour.game.Game;
import dev.parlour.game.HasExport;
import dev.parlour.game.Sitter;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Description;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A {@link Game} with its types hidden behind payloads. Options are those that {@link #options} has completed. */
public interface Rules {

    /** Binds a game to its records. */
    static Rules of(Game<?, ?, ?, ?> game) {
        return new RulesAdapter<>(game);
    }

    /** Describes the game to clients. */
    GameInfo info();

    /** Gives the game's id. */
    default String id() {
        return info().id();
    }

    /** Gives the version of these rules. */
    int version();

    /** Gives the version under which a new game with these options is played and stored. */
    int versionFor(Payload options);

    /**
     * Checks options and fills in the defaults.
     *
     * @throws BadJsonException with the cause, if the game does not take them
     */
    Payload options(@Nullable Payload given);

    /**
     * Binds a move to its record, which drops unknown fields and makes equal moves equal.
     *
     * @throws BadJsonException with the cause, if it is no move of this game
     */
    Payload move(Payload given);

    /**
     * Reads options as a person types them, and fills in the defaults. Here an unknown name is a mistake.
     *
     * @throws BadJsonException with the cause
     */
    Payload typedOptions(Map<String, String> typed);

    /** Gives the types of the options, moves, view and events. */
    JsonTypes jsonTypes();

    /** Says how many play. */
    int seats(Payload options);

    /** Says whether games with these options may be rated, which takes two seats and the game's consent. */
    boolean rateable(Payload options);

    /** Gives the game's own file format, if it has one. */
    Optional<HasExport> export();

    /** Begins a game. */
    Match start(Payload options, List<Sitter> sitters, Seed seed);

    /** Lists the moves of a seat that may move, from its view, if the game can. */
    Optional<List<Payload>> legalMoves(Payload view, int seat);

    /** Makes a bot, at one of the levels that {@link #info} lists. */
    PayloadBot bot(Level level, Payload options, RandomGenerator random);

    /** Says whether the game moves by itself. */
    boolean ticks();

    /** Takes up a game that ticks from where a snapshot left it. */
    Match resume(MatchSnapshot snapshot, Seed seed);

    /** Says whether any move may take too long for an event loop. */
    boolean hasHeavyMoves();

    /** Gives what the game says of these options. */
    Description describe(Payload options);

    /** Gives the loader of the game's classes, beside which it may keep a web view. */
    ClassLoader classLoader();
}
