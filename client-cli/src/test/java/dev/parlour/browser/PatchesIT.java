package dev.parlour.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.testing.RandomJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Holds the page's patches to the same random views as the server's and the Java library's. */
class PatchesIT extends BrowserTestBase {
    /** Spoils each update once it has been noted, as a careless board might. */
    private static final String EXPAND = """
            const [texts, done] = arguments;
            import("/assets/client/patches.js").then(({ PatchDecoder }) => {
              const decoder = new PatchDecoder();
              return texts.split("\\n").map((text) => {
                const update = decoder.expand(JSON.parse(text));
                const whole = JSON.stringify(update);
                update.view.spoiled = true;
                return whole;
              }).join("\\n");
            }).then(done, (error) => done(String(error)));
            """;

    @Test
    void patchedUpdatesEqualWholeOnes() {
        List<String> sent = new ArrayList<>();
        List<JsonNode> wholes = new ArrayList<>();
        OutgoingMessage last = null;
        for (int seed = 0; seed < RandomJson.SERIES; seed++) {
            for (Map<String, Object> view : RandomJson.series(seed)) {
                OutgoingMessage next = update(sent.size(), Payload.of(view));
                byte[] patch = last == null
                        ? null
                        : next.parts().patchFrom(last.parts().asBase());
                sent.add(patch == null ? next.text() : new String(patch, UTF_8));
                wholes.add(Payload.parse(next.text()).json());
                last = next;
            }
        }
        assertThat(sent.stream().filter(text -> text.startsWith("{\"type\":\"patch\"")))
                .hasSizeGreaterThan(1000);

        String expanded = (String) open("/").driver.executeAsyncScript(EXPAND, String.join("\n", sent));

        assertThat(expanded.lines().map(text -> Payload.parse(text).json())).containsExactlyElementsOf(wholes);
    }

    private static OutgoingMessage update(int seq, Payload view) {
        List<Payload> events = seq % 3 == 0 ? List.of() : List.of(Payload.of(Map.of("kind", "same")));
        return OutgoingMessage.of(
                new Update("A", seq, 0, List.of(0), null, view, events, null, null),
                seq % 5 == 0 ? RequestId.of(seq) : null);
    }
}
