package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Writes a replay's JSON in parts, so that a long one is never whole in memory. */
final class ReplayJson {
    private static final int CHARS_PER_PART = 64 << 10;

    private final Replay replay;
    private int written;
    private boolean finished;

    ReplayJson(Replay replay) {
        this.replay = replay;
    }

    /** Returns the next part, or nothing after the last. */
    Optional<ByteBuffer> next() {
        if (finished) {
            return Optional.empty();
        }
        StringBuilder part = new StringBuilder(written == 0 ? "{\"moves\":[" : "");
        List<Replay.Turn> moves = replay.moves();
        for (; written < moves.size() && part.length() < CHARS_PER_PART; written++) {
            part.append(written == 0 ? "" : ",").append(Codec.write(moves.get(written)));
        }
        finished = written == moves.size();
        if (finished) {
            part.append("],").append(otherFields().substring("{".length()));
        }
        return Optional.of(ByteBuffer.wrap(part.toString().getBytes(UTF_8)));
    }

    private String otherFields() {
        Replay withoutMoves = replay.with(replay.players(), List.of());
        return ((ObjectNode) Payload.of(withoutMoves).json()).without("moves").toString();
    }
}
