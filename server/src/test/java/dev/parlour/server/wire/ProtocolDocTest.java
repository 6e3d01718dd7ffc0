package dev.parlour.server.wire;

import static dev.parlour.server.wire.WireClient.json;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Plays the example of docs/protocol.md from the page's own text. */
class ProtocolDocTest extends WireTestBase {
    private static final Pattern LINE = Pattern.compile("^([AB])([<>]) (.*(?:\n +.*)*)", Pattern.MULTILINE);
    private static final String CODE = "K7QM2XPD";
    private static final Predicate<JsonNode> FIRST_SHOT = where("/seq", 5);

    /** The seed picks who fires first, and the example shows one of the two outcomes. */
    private static final int TOSSES = 40;

    @Test
    void theExampleGameGoesAsWritten() throws IOException {
        String page = Files.readString(Path.of("../docs/protocol.md"));
        List<MatchResult> lines = LINE.matcher(page).results().toList();

        assertThat(lines).hasSizeGreaterThan(20);
        assertThat(IntStream.range(0, TOSSES).anyMatch(toss -> play(lines)))
                .as("Anne gets to fire first")
                .isTrue();
    }

    /** Gives false if Ben is to fire first. */
    private boolean play(List<MatchResult> lines) {
        WireClient anne = server.connect();
        WireClient ben = server.connect();
        String code = CODE;
        for (MatchResult line : lines) {
            WireClient client = line.group(1).equals("A") ? anne : ben;
            String text = line.group(3).replace(CODE, code);
            if (line.group(2).equals(">")) {
                client.sendText(text);
                client.settle();
                code = anne.received("room").stream()
                        .map(TestServer::code)
                        .findFirst()
                        .orElse(CODE);
                continue;
            }
            JsonNode shown = json("%s", text);
            if (FIRST_SHOT.test(shown) && where("/toMove/0", 1).test(client.await(FIRST_SHOT))) {
                return false;
            }
            client.await(message -> holds(message, shown));
        }
        return true;
    }

    private static boolean holds(JsonNode message, JsonNode shown) {
        return shown.isObject()
                ? shown.propertyStream().allMatch(field -> holds(message.path(field.getKey()), field.getValue()))
                : shown.equals(message);
    }
}
