package dev.parlour.server.room;

import dev.parlour.game.Game;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.store.StoredRoom;
import dev.parlour.server.testing.Journals;
import dev.parlour.server.testing.RecordingPeer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A room with no threads, whose every commit succeeds, and whose time the test owns. Anne has seat 0. */
final class RoomFixture {
    static final String CODE = "TESTROOM";
    static final Timeouts PATIENCE = new Timeouts(Duration.ofSeconds(60), Duration.ofMinutes(10));

    final RecordingPeer anne = new RecordingPeer("Anne");
    final RecordingPeer jack = new RecordingPeer("Jack");
    final List<JournalEntry> journal = new ArrayList<>();
    final Rules rules;
    private List<JournalEntry> checkpoint = List.of();
    private long tickCount;
    Room room;
    long now;

    RoomFixture(Game<?, ?, ?, ?> game, Payload options, TimeControl clock) {
        this(game, options, clock, new Seed("ab".repeat(32)));
    }

    RoomFixture(Game<?, ?, ?, ?> game, Payload options, TimeControl clock, Seed seed) {
        rules = Rules.of(game);
        GameTerms terms = new GameTerms(rules.id(), rules.version(), rules.options(options), clock, false);
        room = Room.open(
                CODE, rules, new JournalEntry.Opened(0, 0, "origin", terms, false, null, seed), List.of(), PATIENCE);
    }

    /** Makes the room of a tournament's game. */
    RoomFixture(Game<?, ?, ?, ?> game, RoomSpec spec) {
        rules = Rules.of(game);
        JournalEntry.Opened opened = new JournalEntry.Opened(
                0,
                0,
                "origin",
                spec.terms(),
                false,
                null,
                new Seed("ab".repeat(32)),
                spec.seats(),
                true,
                null,
                spec.tournament());
        room = Room.open(CODE, rules, opened, List.of(), PATIENCE);
    }

    static RoomFixture between(Game<?, ?, ?, ?> game, TimeControl clock) {
        RoomFixture fixture = new RoomFixture(game, null, clock).waiting();
        fixture.join(fixture.jack);
        return fixture;
    }

    static RoomFixture againstBot(Game<?, ?, ?, ?> game) {
        RoomFixture fixture = new RoomFixture(game, null, null);
        fixture.handle(new RoomCommand.Open(List.of(
                fixture.annesPlace(), new RoomSpec.Place(1, SeatedPlayer.serverBot(Level.EASY, 1), null, null))));
        return fixture;
    }

    RoomFixture waiting() {
        handle(new RoomCommand.Open(List.of(annesPlace())));
        return this;
    }

    RoomEffects handle(RoomCommand command) {
        RoomEffects effects = room.handle(command, now);
        if (effects.commit() != null) {
            journal.addAll(effects.commit().entries());
            tickCount = Objects.requireNonNullElse(effects.commit().ticks(), tickCount);
            if (effects.commit().checkpoint() != null) {
                checkpoint = List.of(effects.commit().checkpoint());
            }
        }
        effects.deliveries().forEach(delivery -> delivery.to().send(delivery.message()));
        return effects;
    }

    void join(RecordingPeer who) {
        handle(new RoomCommand.Join(who.caller(0), who.visitor()));
    }

    RoomEffects say(RecordingPeer who, ClientMessage.ToRoom message) {
        return handle(new RoomCommand.Request(who.caller(0), message));
    }

    RoomEffects move(RecordingPeer who, Payload move) {
        return move(who, move, 0);
    }

    RoomEffects move(RecordingPeer who, Payload move, long lag) {
        return handle(new RoomCommand.Request(who.caller(lag), new ClientMessage.Move(CODE, move, null)));
    }

    /** Lets time pass, and wakes the room if that takes it to its deadline, as a host would. */
    void pass(Duration time) {
        now += time.toMillis();
        if (now >= room.deadline()) {
            handle(new RoomCommand.Wake());
        }
    }

    void restore() {
        StoredRoom stored = Journals.stored(
                Stream.concat(journal.stream(), checkpoint.stream()).toList());
        JournalFold fold = new JournalFold(rules, stored.opened(), stored.checkpoint());
        stored.entries().forEach(fold::add);
        fold.tickTo(tickCount);
        room = fold.room(CODE, PATIENCE, RoomNotes.NONE, false, now);
    }

    private RoomSpec.Place annesPlace() {
        return new RoomSpec.Place(0, anne.visitor().seatedIn(rules), anne, null);
    }
}
