package dev.parlour.server.web;

import dev.parlour.protocol.Codec;
import dev.parlour.server.room.Refusal;

/** An HTTP response. */
public record Reply(int status, String contentType, String body) {
    private record Problem(String code, String message) {}

    static Reply text(int status, String text) {
        return new Reply(status, "text/plain; charset=utf-8", text + "\n");
    }

    static Reply json(Object value) {
        return new Reply(200, "application/json", Codec.write(value));
    }

    public static Reply problem(int status, String code, String message) {
        return new Reply(status, "application/json", Codec.write(new Problem(code, message)));
    }

    public static Reply problem(Refusal refusal) {
        int status = switch (refusal.code()) {
            case UNAVAILABLE -> 503;
            case UNKNOWN_GAME -> 404;
            default -> 400;
        };
        return problem(
                status, Codec.word(refusal.code()), refusal.toMessage(null).message());
    }

    static Reply notFound(String message) {
        return problem(404, "not_found", message);
    }
}
