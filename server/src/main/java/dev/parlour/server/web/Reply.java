package dev.parlour.server.web;

import dev.parlour.protocol.Codec;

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
}
