package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutboxTest {
    private static final RequestId ASKED = RequestId.of(1);

    @AutoClose
    private final SlowReaderChannel channel = new SlowReaderChannel();

    private final Outbox outbox = new Outbox(channel, new OutboundBudget(64 << 20), 30);

    private static OutgoingMessage update(String room, int seq, int size, RequestId re) {
        Payload view = Payload.of(Map.of("cells", "o".repeat(size)));
        return OutgoingMessage.of(
                new ServerMessage.Update(room, seq, 0, List.of(), null, view, List.of(), null, null), re);
    }

    private static List<String> texts(OutgoingMessage... messages) {
        return Stream.of(messages).map(each -> new String(each.bytes(), UTF_8)).toList();
    }

    @Test
    void aStalledReaderGetsEveryAnswerAndEachRoomsNewestUpdateInOrder() {
        OutgoingMessage begun = update("A", 1, 1, null);
        OutgoingMessage answer = update("A", 3, 1, ASKED);
        OutgoingMessage otherRoom = update("B", 1, 1, null);
        OutgoingMessage chat = OutgoingMessage.of(new ServerMessage.Chat("A", "Anne", 0, "Hello"), null);
        OutgoingMessage newest = update("A", 5, 1, null);

        Stream.of(begun, update("A", 2, 1, null), answer, update("A", 4, 1, null), otherRoom, chat, newest)
                .forEach(outbox::send);

        assertThat(channel.drain()).isEqualTo(texts(begun, answer, otherRoom, chat, newest));
        outbox.send(begun);
        assertThat(channel.drain()).isEqualTo(texts(begun));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 125, 126, 4096, 4097, 65_535, 65_536})
    void textOfAnyLengthIsSentAsOneFrame(int length) {
        String text = "o".repeat(length);

        outbox.send(new OutgoingMessage(text, new OutgoingMessage.Label(null, false, null)));

        assertThat(channel.drain()).containsExactly(text);
    }

    @Test
    void skippedUpdatesCostNothingButAnswersPileUpToALimit() {
        for (int seq = 0; seq < 20; seq++) {
            outbox.send(update("A", seq, 1 << 20, null));
        }
        assertThat(channel.isOpen()).isTrue();

        for (int seq = 0; seq < 8; seq++) {
            outbox.send(update("A", seq, 1 << 20, ASKED));
        }
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aReaderIsDroppedWhenItHasTakenNothingForTheStallTime() {
        outbox.send(update("A", 1, 1, null));
        channel.advance(29, SECONDS);
        channel.drain();
        outbox.send(update("A", 2, 1, null));
        channel.advance(29, SECONDS);
        assertThat(channel.isOpen()).isTrue();

        channel.advance(1, SECONDS);
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void pastTheBudgetWhoeverStalledFirstIsDroppedAndNotWhoeverCameLast() {
        OutboundBudget budget = new OutboundBudget(150_000);
        SlowReaderChannel second = new SlowReaderChannel();
        SlowReaderChannel third = new SlowReaderChannel();
        for (SlowReaderChannel each : List.of(channel, second, third)) {
            new Outbox(each, budget, 30).send(update("A", 1, 60_000, null));
        }
        assertThat(Stream.of(channel, second, third).map(SlowReaderChannel::isOpen))
                .containsExactly(false, true, true);
        second.close();
        third.close();
    }

    @Test
    void whoeverPingsWithoutReadingIsOwedOnePong() {
        for (int ping = 0; ping < 100; ping++) {
            channel.writeInbound(new PingWebSocketFrame(Unpooled.copiedBuffer("" + ping, UTF_8)));
        }
        assertThat(channel.drain()).containsExactly("0", "99");
    }
}
