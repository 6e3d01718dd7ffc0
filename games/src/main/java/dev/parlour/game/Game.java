package dev.parlour.game;

import java.util.List;

/**
 * A game's rules, as a pure state machine. Its methods read nothing but their arguments and change none of them, so
 * that the same seed and moves always give the same game. Games are found with {@link java.util.ServiceLoader}.
 *
 * <p>Options, moves, views and events are records, and their components are their JSON fields. A component is required
 * unless it is {@code @Nullable}; enums travel in {@code snake_case}; the {@code kind} of a move or an event is its
 * record's name with a small first letter.
 *
 * @param <O> the options; the record's constructor refuses bad ones with an {@link IllegalArgumentException}, whose
 *     message the player reads
 * @param <S> the state, immutable, which never leaves the server
 * @param <M> a move: one record, or a sealed interface of them
 * @param <V> what one viewer may know of the state
 */
public interface Game<O, S, M, V> {

    /** Names and describes the game. */
    About about();

    /**
     * Gives the version of these rules. Raise it whenever stored moves would lead to a different result, and keep the
     * old class registered, so that games begun under it can finish and be replayed.
     */
    default int version() {
        return 1;
    }

    /**
     * Gives the version under which a new game with these options is played and stored. If the latest change does not
     * affect these options, give the older version, so that older programs can still replay such games. That version
     * must be registered.
     */
    default int versionFor(O options) {
        return version();
    }

    /** Gives the default options. */
    O defaults();

    /** Says how many play, or in a game that {@link HasSeatRange}, the most that can. */
    default int seats(O options) {
        return 2;
    }

    /**
     * Lists the events that {@link #play} gives, as records or sealed interfaces of them, for {@code /api/schema}. A
     * game that lists any must list all; one that lists none may give any.
     */
    default List<Class<?>> events() {
        return List.of();
    }

    /** Gives the first state. */
    S start(Setup<O> setup);

    /** Gives the events that lead to the first state, such as a deal. */
    default List<? extends Record> startEvents(S first) {
        return List.of();
    }

    /** Says who may move, or how the game ended. */
    Status status(S state);

    /** Applies or refuses a move. It is called only for a seat that {@link #status} says may move. */
    Step<S> play(S state, int seat, M move, Dice dice);

    /** Gives what the viewer may know of the state. A state never reaches a client in any other way. */
    V view(S state, Viewer viewer);
}
