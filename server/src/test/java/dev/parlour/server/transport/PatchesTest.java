package dev.parlour.server.transport;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.PatchDecoder;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.testing.RandomJson;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PatchesTest {
    private static final List<String> ROOMS = List.of("A", "B");

    private final Random random = new Random(1);
    private final OutboundBudget budget = new OutboundBudget(4L * PatchEncoder.MAX_BASE_BYTES);
    private final Map<Long, JsonNode> wholeBySeq = new HashMap<>();
    private int patches;
    private int wholes;

    /** Both ends of a connection. All that it reads must equal the whole update with the same {@code seq}. */
    private final class Link implements AutoCloseable {
        final SlowReaderChannel channel = new SlowReaderChannel();
        final Outbox outbox = new Outbox(channel, budget, 30);
        final PatchDecoder decoder = new PatchDecoder();

        Link() {
            outbox.usePatches(true);
            ROOMS.forEach(outbox::entered);
        }

        /** Reads what waits, and gives the types that it had on the wire. */
        List<String> read() {
            List<String> types = new ArrayList<>();
            for (String text : channel.drain()) {
                JsonNode message = Payload.parse(text).json();
                types.add(message.path("type").stringValue());
                JsonNode whole = wholeBySeq.get(message.path("seq").longValue());
                assertThat(text.length()).isLessThanOrEqualTo(whole.toString().length());
                assertThat(decoder.expand(message)).as(text).isEqualTo(whole);
            }
            patches += Collections.frequency(types, "patch");
            wholes += Collections.frequency(types, "update");
            return types;
        }

        String typeOf(OutgoingMessage update) {
            outbox.send(update);
            return read().get(0);
        }

        @Override
        public void close() {
            channel.finishAndReleaseAll();
        }
    }

    private OutgoingMessage update(String room, Payload view) {
        long seq = wholeBySeq.size();
        List<Payload> events = random.nextBoolean() ? List.of() : List.of(Payload.of(Map.of("kind", "same")));
        List<Long> clocks = random.nextBoolean() ? null : List.of(5L, seq / 3);
        OutgoingMessage update = OutgoingMessage.of(
                new ServerMessage.Update(room, seq, 0, List.of(random.nextInt(2)), clocks, view, events, null, null),
                random.nextInt(5) == 0 ? RequestId.of("asked") : null);
        wholeBySeq.put(seq, Payload.parse(update.text()).json());
        return update;
    }

    private OutgoingMessage update(String room, int size) {
        return update(room, Payload.of(Map.of("cells", "o".repeat(size))));
    }

    /** Sends views to three readers who stall and reconnect, from rooms that move to another node and back. */
    private void sendWithFaults(List<Payload> views) {
        List<Link> links = new ArrayList<>(Stream.generate(Link::new).limit(3).toList());
        boolean remote = false;
        for (Payload view : views) {
            remote ^= random.nextInt(8) == 0;
            OutgoingMessage local = update(ROOMS.get(random.nextInt(5) / 4), view);
            OutgoingMessage update = remote ? new OutgoingMessage(local.text(), local.label()) : local;
            for (int reader = 0; reader < links.size(); reader++) {
                if (random.nextInt(30) == 0) {
                    links.set(reader, new Link()).close();
                }
                links.get(reader).outbox.send(update);
                if (random.nextInt(6) >= reader) {
                    links.get(reader).read();
                }
            }
        }
        links.forEach(Link::read);
        links.forEach(Link::close);
    }

    @Test
    void patchedUpdatesEqualWholeOnesForRandomJson() {
        for (int seed = 0; seed < RandomJson.SERIES; seed++) {
            sendWithFaults(RandomJson.series(seed).stream().map(Payload::of).toList());
        }
        assertThat(patches).isGreaterThan(2000);
        assertThat(wholes).isGreaterThan(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"battleship", "chess", "life-duel", "shootout", "spades", "snakes"})
    void patchedUpdatesEqualWholeOnesForRealGames(String game) {
        Rules rules = Catalog.installed().find(game).orElseThrow();
        Payload options = rules.options(null);
        List<Sitter> sitters = Collections.nCopies(rules.seats(options), new Sitter("Anne", true));
        Match match = rules.start(options, sitters, Seed.draw(random));
        List<Payload> views = new ArrayList<>();
        while (views.size() < 60 && !match.toMove().isEmpty()) {
            views.add(match.view(new Viewer(0, false)));
            int seat = match.toMove().get(random.nextInt(match.toMove().size()));
            Payload move = rules.bot(Level.EASY, options, random)
                    .move(match.view(new Viewer(seat, false)), seat, nodes -> nodes / 20.0);
            match = rules.info().realTime() == null
                    ? ((Step.Accepted<Match>) match.play(seat, move)).state()
                    : match.apply(new SystemInput.Tick(List.of(new SystemInput.SeatInput(seat, move))))
                            .state();
        }
        sendWithFaults(views);
        assertThat(patches).isGreaterThan(views.size());
    }

    @Test
    void whoeverJoinsAgainOrFallsBehindGetsAWholeUpdate() {
        try (Link link = new Link()) {
            assertThat(link.typeOf(update("A", 99))).isEqualTo("update");
            assertThat(link.typeOf(update("A", 99))).isEqualTo("patch");
            link.outbox.entered("A");
            assertThat(link.typeOf(update("A", 99))).isEqualTo("update");
            link.outbox.send(update("A", 99));
            link.outbox.send(update("A", 99));
            assertThat(link.read()).containsExactly("patch", "update");
        }
    }

    @Test
    void aConnectionKeepsABoundedAmountAndFreesItOnLeaving() {
        int large = PatchEncoder.MAX_BASE_BYTES * 2 / 3;
        try (Link link = new Link()) {
            ROOMS.forEach(room -> link.typeOf(update(room, large)));
            assertThat(link.typeOf(update("A", large))).isEqualTo("patch");
            assertThat(link.typeOf(update("B", large))).isEqualTo("update");
            link.outbox.left("A");
            ROOMS.forEach(room -> link.typeOf(update(room, large)));
            assertThat(link.typeOf(update("B", large))).isEqualTo("patch");
        }
    }

    @Test
    void aLoopsConnectionsKeepABoundedAmountAndFreeItOnClosing() {
        int large = PatchEncoder.MAX_BASE_BYTES * 9 / 10;
        List<Link> links = Stream.generate(Link::new).limit(3).toList();
        links.forEach(link -> link.typeOf(update("A", large)));
        assertThat(links.stream().map(link -> link.typeOf(update("A", large))))
                .containsExactly("patch", "patch", "update");
        links.get(0).close();
        links.get(2).typeOf(update("A", large));
        assertThat(links.get(2).typeOf(update("A", large))).isEqualTo("patch");
        links.subList(1, 3).forEach(Link::close);
    }

    @Test
    void aViewThatGrowsByPatchesStillCountsAgainstTheLimit() {
        try (Link link = new Link()) {
            List<String> rows = new ArrayList<>();
            List<String> types = new ArrayList<>();
            while (rows.size() < 12) {
                rows.add("o".repeat(PatchEncoder.MAX_BASE_BYTES / 10));
                types.add(link.typeOf(update("A", Payload.of(Map.of("rows", List.copyOf(rows))))));
            }

            assertThat(types.subList(1, 10)).containsOnly("patch");
            assertThat(types.subList(10, 12)).containsOnly("update");
        }
    }

    record CountedView(int step, AtomicInteger reads) {
        @JsonValue
        Map<String, Object> json() {
            reads.incrementAndGet();
            return Map.of("step", step, "cells", "o".repeat(99));
        }
    }

    @Test
    void equalViewsAreComparedOnceForAllTheirReceivers() {
        AtomicInteger reads = new AtomicInteger();
        List<Link> links = Stream.generate(Link::new).limit(8).toList();
        for (int step = 0; step < 2; step++) {
            CountedView view = new CountedView(step, reads);
            List<OutgoingMessage> updates =
                    links.stream().map(link -> update("A", Payload.of(view))).toList();
            updates.forEach(update -> update.shareViewIfEqual(updates.get(0)));
            reads.set(0);
            IntStream.range(0, links.size()).forEach(seat -> links.get(seat).typeOf(updates.get(seat)));
        }
        assertThat(reads).as("the view before and the view after").hasValue(2);
        assertThat(patches).isEqualTo(links.size());
        links.forEach(Link::close);
    }
}
