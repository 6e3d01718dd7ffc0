package dev.parlour.server.room;

import dev.parlour.game.Game;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.store.StoredRoom;
import dev.parlour.server.testing.Inbox;
import dev.parlour.server.testing.Journals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A room with no threads, whose every commit succeeds, and whose time the test owns. Anne has seat 0. */
final class Scene {
    static final String CODE = "TESTROOM";
    static final Patience PATIENCE = new Patience(Duration.ofSeconds(60), Duration.ofMinutes(10));

    final Inbox anne = new Inbox("Anne");
    final Inbox jack = new Inbox("Jack");
    final List<Entry> journal = new ArrayList<>();
    private final Rules rules;
    private List<Entry> checkpoint = List.of();
    Room room;
    long now;

    Scene(Game<?, ?, ?, ?> game, Payload options, TimeControl clock) {
        rules = Rules.of(game);
        Terms terms = new Terms(rules.id(), rules.version(), rules.options(options), clock, false);
        room = Room.open(
                CODE,
                rules,
                new Entry.Opened(0, 0, "origin", terms, false, null, new Seed("ab".repeat(32))),
                List.of(),
                PATIENCE);
    }

    static Scene between(Game<?, ?, ?, ?> game, TimeControl clock) {
        Scene scene = new Scene(game, null, clock).waiting();
        scene.join(scene.jack);
        return scene;
    }

    static Scene againstBot(Game<?, ?, ?, ?> game) {
        Scene scene = new Scene(game, null, null);
        scene.handle(new Command.Open(
                List.of(scene.annesPlace(), new Opening.Place(1, Entrant.houseBot(Level.EASY, 1), null, null))));
        return scene;
    }

    Scene waiting() {
        handle(new Command.Open(List.of(annesPlace())));
        return this;
    }

    Reaction handle(Command command) {
        Reaction reaction = room.handle(command, now);
        if (reaction.commit() != null) {
            journal.addAll(reaction.commit().entries());
            if (reaction.commit().checkpoint() != null) {
                checkpoint = List.of(reaction.commit().checkpoint());
            }
        }
        reaction.deliveries().forEach(delivery -> delivery.to().send(delivery.message()));
        return reaction;
    }

    void join(Inbox who) {
        handle(new Command.Join(who.caller(0), who.visitor()));
    }

    Reaction say(Inbox who, ClientMessage.ToRoom message) {
        return handle(new Command.Request(who.caller(0), message));
    }

    Reaction move(Inbox who, Payload move) {
        return move(who, move, 0);
    }

    Reaction move(Inbox who, Payload move, long lag) {
        return handle(new Command.Request(who.caller(lag), new ClientMessage.Move(CODE, move, null)));
    }

    /** Lets time pass, and wakes the room if that takes it to its deadline, as a host would. */
    void pass(Duration time) {
        now += time.toMillis();
        if (now >= room.deadline()) {
            handle(new Command.Wake());
        }
    }

    void restore() {
        StoredRoom stored = Journals.stored(
                Stream.concat(journal.stream(), checkpoint.stream()).toList());
        JournalFold fold = new JournalFold(rules, stored.opened(), stored.checkpoint());
        stored.entries().forEach(fold::add);
        room = fold.room(CODE, PATIENCE, RoomNotes.NONE, false, now);
    }

    private Opening.Place annesPlace() {
        return new Opening.Place(0, anne.visitor().entering(rules), anne, null);
    }
}
