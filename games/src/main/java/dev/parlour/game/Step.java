package dev.parlour.game;

import java.util.List;

/** The result of a move: the next state, or a refusal. */
public sealed interface Step<S> {

    /** The move is accepted. Everyone in the room sees its events, apart from those that are {@link Addressed}. */
    record Accepted<S>(S state, List<? extends Record> events) implements Step<S> {}

    /** The move changes nothing. The reason is a word in {@code snake_case}; the message is for the player. */
    record Refused<S>(String reason, String message) implements Step<S> {}

    /** Accepts a move. */
    static <S> Step<S> to(S state, Record... events) {
        return new Accepted<>(state, List.of(events));
    }

    /** Refuses a move. */
    static <S> Step<S> refuse(String reason, String message) {
        return new Refused<>(reason, message);
    }
}
