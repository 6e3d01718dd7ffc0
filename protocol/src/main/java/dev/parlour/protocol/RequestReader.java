package dev.parlour.protocol;

import java.io.InputStream;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads untrusted requests. It limits the count of tokens as well as the depth, since a tree of tiny values takes
 * thirty times the memory of its text.
 */
public final class RequestReader {
    private static final int MAX_TOKENS = 200_000;

    private final JsonMapper trees;
    private final int depth;

    /** Makes a reader for JSON nested at most so deep, and never deeper than the protocol allows. */
    public RequestReader(int depth) {
        this.depth = Math.min(depth, Json.MAX_DEPTH);
        trees = new JsonMapper(JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(this.depth)
                        .maxTokenCount(MAX_TOKENS)
                        .build())
                .build());
    }

    /**
     * Reads a request from UTF-8.
     *
     * @throws BadJsonException with the cause
     */
    public Envelope<ClientMessage> read(InputStream in) {
        return Codec.request(Json.object(() -> {
            try {
                return trees.readTree(in);
            } catch (StreamConstraintsException e) {
                throw new BadJsonException(
                        "The JSON is nested more than %s deep, has more than %s parts, or holds an absurdly long value."
                                .formatted(depth, MAX_TOKENS));
            }
        }));
    }
}
