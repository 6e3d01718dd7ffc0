package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;

/** Why a request was refused. A code from a later release is read as {@link #INTERNAL}. */
public enum ErrorCode {
    BAD_MESSAGE,
    HELLO_FIRST,
    UNSUPPORTED_PROTOCOL,
    BAD_TOKEN,
    BAD_CREDENTIALS,
    BANNED,
    BAD_NAME,
    NAME_TAKEN,
    UNKNOWN_GAME,
    BAD_OPTIONS,
    NO_SUCH_ROOM,
    ROOM_FULL,
    SEAT_TAKEN,
    NOT_IN_ROOM,
    NOT_YOUR_TURN,
    ILLEGAL_MOVE,
    STALE_MOVE,
    GAME_OVER,
    RATE_LIMITED,
    SERVER_FULL,
    UNAVAILABLE,
    NO_SUCH_TOURNAMENT,
    TOURNAMENT_REFUSED,
    CHALLENGE_REFUSED,
    @JsonEnumDefaultValue
    INTERNAL
}
