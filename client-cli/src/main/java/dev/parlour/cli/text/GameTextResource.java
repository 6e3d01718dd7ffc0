package dev.parlour.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.Payload;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads {@code web/games/ID/text.json}, which holds the text that a game's terminal interface and web page share. */
public final class GameTextResource {
    private GameTextResource() {}

    /** Reads a game's text into a record. Fields that the record lacks are ignored. */
    public static <T extends Record> T read(String game, Class<T> type) {
        return load(game).as(type);
    }

    /** Returns a game's phrase for one way of ending, or the fallback if it has none. */
    static String reason(String game, String key, String fallback) {
        return load(game).json().path("reasons").path(key).asString(fallback);
    }

    private static Payload load(String game) {
        try (InputStream in = GameTextResource.class.getResourceAsStream("/web/games/" + game + "/text.json")) {
            return Payload.parse(in == null ? "{}" : new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
