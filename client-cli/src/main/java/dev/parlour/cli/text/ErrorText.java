package dev.parlour.cli.text;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage.Failure;

/** Says why a request failed. Where the server's sentence is meant for a programmer, a player gets another. */
public final class ErrorText {
    private ErrorText() {}

    public static String of(ClientException failed) {
        return failed.refusal().map(ErrorText::of).orElse(failed.getMessage());
    }

    public static String of(Failure refusal) {
        return switch (refusal.code()) {
            case NOT_YOUR_TURN -> "It is not your turn yet.";
            case STALE_MOVE -> "The game moved on before that move arrived, so it was not played.";
            case NOT_IN_ROOM -> "You have no seat in that room.";
            case GAME_OVER -> "That game is over.";
            case ROOM_FULL -> "over".equals(refusal.reason()) ? "That game is over." : refusal.message();
            case BAD_TOKEN -> "The server no longer knows you. Log in again, or play as a guest.";
            // A game's rules name its choices as they are sent, such as slide_tackle.
            case ILLEGAL_MOVE -> refusal.message().replaceAll("(?<=[a-z])_(?=[a-z])", " ");
            default -> refusal.message();
        };
    }

    /** Says why a running game has no seat for the player. */
    public static String noSeat(ClientException failed) {
        return failed.refusal()
                        .map(Failure::reason)
                        .filter(Result.RESIGNED::equals)
                        .isPresent()
                ? "You have resigned, and a bot plays your seat."
                : "Every seat in that room is taken.";
    }
}
