package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The string or number with which a client marks a request, and which comes back as {@code re}. */
public final class RequestId {
    /** The most characters in a textual id. */
    public static final int MAX_LENGTH = 200;

    private final JsonNode value;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    RequestId(JsonNode value) {
        this.value = value;
    }

    /** Makes a numeric id. */
    public static RequestId of(long number) {
        return new RequestId(JsonNodeFactory.instance.numberNode(number));
    }

    /** Makes a textual id. */
    public static RequestId of(String text) {
        return new RequestId(JsonNodeFactory.instance.stringNode(text));
    }

    @JsonValue
    JsonNode value() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RequestId id && toString().equals(id.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return value.isInt() ? Integer.toString(value.intValue()) : value.toString();
    }
}
