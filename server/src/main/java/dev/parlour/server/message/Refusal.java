package dev.parlour.server.message;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Refuses a request before it has changed anything. It is an expected answer, so it has no stack trace. */
public final class Refusal extends RuntimeException {
    /** The reason given for an offer that is one too many. */
    public static final String OFFERED_ALREADY = "offered_already";

    /** The reason given for an input that the game would take only as a move. */
    public static final String SEND_MOVE = "send_move";

    private static final long serialVersionUID = 1L;

    private final ErrorCode code;
    private final String advice;
    private final @Nullable String reason;

    public Refusal(ErrorCode code, String advice, @Nullable String reason) {
        super(advice, null, false, false);
        this.code = code;
        this.advice = advice;
        this.reason = reason;
    }

    public Refusal(ErrorCode code, String advice) {
        this(code, advice, null);
    }

    public static Refusal unavailable() {
        return new Refusal(ErrorCode.UNAVAILABLE, "The server cannot save anything just now. Send this again shortly.");
    }

    public static Refusal unknownGame(Catalog catalog) {
        return new Refusal(ErrorCode.UNKNOWN_GAME, "The games here are: " + catalog.ids() + ".");
    }

    public static Refusal missingRules(String game, int version) {
        return new Refusal(
                ErrorCode.UNKNOWN_GAME,
                "This room waits for version %d of %s, which the server lacks.".formatted(version, game));
    }

    public static Refusal noSuchBot(GameInfo game) {
        String levels = game.bots().stream().map(Codec::word).collect(Collectors.joining(", "));
        return new Refusal(
                ErrorCode.BAD_OPTIONS,
                game.title() + (levels.isEmpty() ? " has no bots." : " has only these bots: " + levels + "."));
    }

    public static Refusal cannotBeRated(GameInfo game) {
        return new Refusal(ErrorCode.BAD_OPTIONS, game.title() + " cannot be rated with these options.");
    }

    public static Refusal banned() {
        return new Refusal(ErrorCode.BANNED, "The operator has banned you from this server.");
    }

    public static Refusal noSuchRoom() {
        return new Refusal(ErrorCode.NO_SUCH_ROOM, "No room has that code. Check it, or create a room.");
    }

    /** Returns the cause of a future's failure, which may be a refusal. */
    public static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    /** Says whether the same request may succeed later. */
    public boolean isTransient() {
        return code == ErrorCode.UNAVAILABLE || code == ErrorCode.SERVER_FULL;
    }

    public ErrorCode code() {
        return code;
    }

    public @Nullable String reason() {
        return reason;
    }

    public ServerMessage.Failure toMessage(@Nullable String room) {
        return new ServerMessage.Failure(code, advice, room, reason);
    }
}
