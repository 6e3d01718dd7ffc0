package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Game;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.RecordingPeer;
import dev.parlour.server.testing.TableGame;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A room of up to four people, whose bots are seated as a host would seat them and are then moved by the test. It can
 * load the room again from its journal after every commit, which must make no difference.
 */
final class TableFixture {
    final RoomFixture fixture;
    final RecordingPeer anne;
    final RecordingPeer jack;
    final RecordingPeer mary = new RecordingPeer("Mary");
    final RecordingPeer omar = new RecordingPeer("Omar");
    final RecordingPeer watcher = new RecordingPeer("Watcher");
    private final Map<Integer, RecordingPeer> bots = new HashMap<>();
    private final boolean reloads;

    /** Opens a room in which Anne waits in seat 0, and someone watches. */
    TableFixture(Game<?, ?, ?, ?> game, @Nullable Record options, boolean reloads) {
        this.reloads = reloads;
        fixture = new RoomFixture(game, options == null ? null : Payload.of(options), null).waiting();
        anne = fixture.anne;
        jack = fixture.jack;
        say(watcher, new ClientMessage.Watch(CODE));
    }

    /** Seats Jack, Mary and Omar. */
    TableFixture filled() {
        List.of(jack, mary, omar).forEach(this::join);
        return this;
    }

    /** Fills the table of a {@link TableGame}, and lets everyone take a point. Anne is to move. */
    TableFixture underWay() {
        filled();
        List.of(anne, jack, mary, omar).forEach(who -> take(who, 1));
        return this;
    }

    RoomEffects join(RecordingPeer who) {
        return join(who, null);
    }

    RoomEffects join(RecordingPeer who, @Nullable Integer seat) {
        return handle(new RoomCommand.Join(who.caller(0), who.visitor(), seat));
    }

    RoomEffects say(RecordingPeer who, ClientMessage.ToRoom message) {
        return handle(new RoomCommand.Request(who.caller(0), message));
    }

    RoomEffects move(RecordingPeer who, Record move) {
        return say(who, new ClientMessage.Move(CODE, Payload.ofKind(move), null));
    }

    RoomEffects take(RecordingPeer who, int points) {
        return move(who, new TableGame.Take(points));
    }

    RoomEffects disconnect(RecordingPeer who) {
        return handle(new RoomCommand.Gone(who));
    }

    void pass(Duration time) {
        fixture.now += time.toMillis();
        if (fixture.now >= fixture.room.deadline()) {
            handle(new RoomCommand.Wake());
        }
    }

    /** Gives the newest bot or stand-in of a seat. */
    RecordingPeer bot(int seat) {
        return bots.get(seat);
    }

    Occupant occupant(int seat) {
        return watcher.room().players().get(seat);
    }

    List<@Nullable String> names() {
        return watcher.room().players().stream()
                .map(player -> player == null ? null : player.name())
                .toList();
    }

    @Nullable
    Result result() {
        return watcher.update().result();
    }

    List<Integer> points() {
        return watcher.update().view().as(TableGame.View.class).points();
    }

    /** Checks that a command stored nothing and caused nothing but one error, and gives that. */
    static ServerMessage.Failure refusal(RoomEffects effects) {
        assertThat(effects.commit()).isNull();
        assertThat(effects.peerChanges()).isEmpty();
        assertThat(effects.deliveries()).hasSize(1);
        return (ServerMessage.Failure) effects.deliveries().get(0).message().message();
    }

    private RoomEffects handle(RoomCommand command) {
        RoomEffects effects = fixture.handle(command);
        if (reloads && effects.commit() != null) {
            Room before = fixture.room;
            fixture.restore();
            fixture.room
                    .takeOverFrom(before, fixture.now)
                    .deliveries()
                    .forEach(delivery -> delivery.to().send(delivery.message()));
        }
        for (SeatedPlayer missing : fixture.room.missingBots()) {
            RecordingPeer bot = new RecordingPeer(missing.player());
            fixture.join(bot);
            bots.put(bot.room().seat(), bot);
        }
        return effects;
    }
}
