package dev.parlour.server.wire;

import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.RaceGame;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** How a session treats {@code input}. */
class InputTest {
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(new Catalog(List.of(new RaceGame.RealTime())), time, "--memory");

    private final WireClient anne = guest();
    private final String room = anne.create("'game':'race','bot':'easy'");

    private WireClient guest() {
        WireClient client = server.connect();
        client.expect("welcome", "{'type':'hello','protocol':1}");
        return client;
    }

    private static void send(WireClient client, String fields, Object... arguments) {
        client.sendText(
                WireClient.json("{'type':'input'," + fields + "}", arguments).toString());
    }

    @Test
    void anInputHasNoAnswerAndIsAcknowledgedByATick() {
        send(anne, "'id':'steer','room':'%s','input':{'kind':'push','by':3},'n':9", room);
        anne.request("join", room);
        time.advanceUntil(Duration.ofMillis(50), () -> anne.received().stream().anyMatch(where("/ack", 9)));

        assertThat(anne.await(where("/ack", 9)).at("/view/distances/0").intValue())
                .isEqualTo(3);
        assertThat(anne.received()).noneMatch(where("/re", "steer")).noneMatch(type("error"));
    }

    @Test
    void badInputsOfAnyKindGetOneErrorASecond() {
        for (int second = 1; second <= 2; second++) {
            send(anne, "'room':'%s'", room);
            send(anne, "'room':7,'input':{}");
            send(anne, "'id':[],'room':'%s','input':{'kind':'push','by':1}", room);
            send(anne, "'room':'%s','input':{'kind':'fly'}", room);
            send(anne, "'room':'%s','input':{'kind':'push','by':1,'note':'%s'}", room, "x".repeat(300));
            anne.request("join", room);
            anne.settle();

            assertThat(anne.received("error")).hasSize(second).allMatch(where("/code", "bad_message"));
            time.advance(Duration.ofSeconds(1));
        }
    }

    @Test
    void anInputThatDoesNotBindIsRefusedWithItsRoom() {
        send(anne, "'room':'%s','input':{'kind':'fly'}", room);

        assertThat(List.of(anne.await(type("error"))))
                .allMatch(where("/room", room).and(where("/code", "bad_message")));
    }

    @Test
    void anInputDoesNotTellWhetherACodeHasARoom() {
        List<JsonNode> errors = List.of(room, "AAAAAAAA").stream()
                .map(code -> {
                    WireClient stranger = guest();
                    send(stranger, "'room':'%s','input':{'kind':'push','by':1}", code);
                    return stranger.await(type("error"));
                })
                .toList();

        assertThat(errors).allMatch(where("/code", "not_in_room"));
        assertThat(errors.get(0).path("message")).isEqualTo(errors.get(1).path("message"));
    }
}
