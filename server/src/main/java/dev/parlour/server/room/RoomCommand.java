package dev.parlour.server.room;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can happen to a room. */
public sealed interface RoomCommand {

    /** Seats the players that the room is opened for; on a room that has seated them, brings them back. */
    record Open(List<RoomSpec.Place> places) implements RoomCommand {}

    /** Takes the seat named or any free one, or returns to one's own. */
    record Join(
            Caller caller, JoiningPlayer player, @Nullable Integer seat) implements RoomCommand {
        public Join(Caller caller, JoiningPlayer player) {
            this(caller, player, null);
        }
    }

    /** Any other request of a client's. */
    record Request(Caller caller, ClientMessage.ToRoom message) implements RoomCommand {}

    /** A peer that was in the room before it moved to another server takes its place again, if that is still free. */
    record Resume(Caller caller, boolean seated) implements RoomCommand {}

    /** A peer has gone away, which is not the same as leaving: its seat waits. */
    record Gone(Peer peer) implements RoomCommand {}

    /** The lobby has opened the rematch that all asked for, or will not. */
    record RematchDecided(boolean opened) implements RoomCommand {}

    /** The rematch of this room has started under that code. */
    record Continued(String rematch) implements RoomCommand {}

    /** A player has started another live game, so their offer of a rematch no longer stands. */
    record LapseRematch(String playerId) implements RoomCommand {}

    /** A player has registered, or taken another name. */
    record Rename(Player player) implements RoomCommand {}

    /** The game cannot go on. */
    record Abort() implements RoomCommand {}

    /** The game's bot needs a class or a method that its jar lacks. */
    record Unlinked(String cause) implements RoomCommand {}

    /** The operator ends the room. */
    record End() implements RoomCommand {}

    /** The operator or a tournament takes a player out of their seat, as if they had left. */
    record Expel(String playerId) implements RoomCommand {}

    /** The journal has been rewritten, so the host must fold it again. A room itself does nothing. */
    record Reload() implements RoomCommand {}

    /** The room's timer has fired, so a deadline or a tick may be due. */
    record Wake() implements RoomCommand {}
}
