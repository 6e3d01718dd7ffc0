package dev.parlour.server.wire;

import static org.assertj.core.api.Assertions.assertThat;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/** Assertions on the server's messages. */
public final class MessageAssertions {
    private MessageAssertions() {}

    /** Asserts that a message has each field of some JSON, with exactly that value. Null matches an absent field. */
    public static void assertHas(JsonNode message, String format, Object... arguments) {
        WireClient.json(format, arguments).forEachEntry((field, wanted) -> {
            Object actual = message.has(field) ? message.get(field) : NullNode.getInstance();
            assertThat(actual).as("%s of %s", field, message).isEqualTo(wanted);
        });
    }

    /** Asserts that a message is an error with the given code and a sentence for people. */
    public static void assertError(JsonNode message, String code) {
        assertHas(message, "{'type':'error','code':'%s'}", code);
        assertThat(message.path("message").stringValue()).contains(" ").doesNotContain("Exception");
    }

    /** Asserts that JSON says all that it said before. Objects may have gained fields, as the protocol allows. */
    public static void assertKept(String path, JsonNode before, JsonNode after) {
        if (before.isObject()) {
            before.forEachEntry((field, value) -> assertKept(path + "/" + field, value, after.path(field)));
        } else if (before.isArray()) {
            assertThat(after.size()).as("the size of %s", path).isEqualTo(before.size());
            for (int i = 0; i < before.size(); i++) {
                assertKept(path + "/" + i, before.get(i), after.path(i));
            }
        } else {
            assertThat((Object) after).as(path).isEqualTo(before);
        }
    }
}
