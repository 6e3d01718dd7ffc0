package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.PatchDecoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PatchesOverTheWireTest extends WireTestBase {
    private WireClient askingForPatches() {
        WireClient client = server.connect();
        client.expect("welcome", "{'type':'hello','protocol':1,'patches':true}");
        return client;
    }

    @Test
    void aWatchersPatchesAddUpToTheUpdatesOfOneWhoDidNotAsk() {
        TwoPlayerRoom match = server.start(TestServer.MINI);
        WireClient whole = server.watcher("Cleo", match);
        WireClient patched = askingForPatches().watch(match.code());
        match.placeFleets().playOut(0);
        whole.awaitResult();
        patched.await(message -> message.has("result"));

        PatchDecoder decoder = new PatchDecoder();
        List<JsonNode> expanded = patched.received().stream()
                .map(message -> decoder.expand(message.deepCopy()).deepCopy())
                .filter(WireClient.type("update"))
                .toList();
        // The two began to watch at different times, so their first updates differ in forfeitIn.
        assertThat(expanded.stream().skip(1))
                .containsExactlyElementsOf(
                        whole.received("update").stream().skip(1).toList());
        assertThat(patched.received("patch")).hasSize(expanded.size() - 1);
        assertThat(whole.received("patch")).isEmpty();
    }

    @Test
    void aMoveIsAnsweredByAPatchAndEachEntryBringsAWholeUpdate() {
        WireClient anne = askingForPatches();
        TwoPlayerRoom match = TwoPlayerRoom.create(anne, server.guest("Ben"), TestServer.MINI);
        JsonNode answer = match.attempt(0, "{'kind':'autoPlace'}");
        assertHas(answer, "{'type':'patch','turn':1}");
        anne.join(match.code());
        anne.await(WireClient.type("update").and(where("/turn", 1)));

        WireClient watcher = askingForPatches().watch(match.code());
        watcher.request("leave", match.code());
        watcher.request("watch", match.code());
        assertThat(watcher.settle().received("update")).hasSize(2);
    }
}
