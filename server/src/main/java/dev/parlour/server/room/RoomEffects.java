package dev.parlour.server.room;

import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that follows from one command. The deliveries and the rematch must wait until the commit has succeeded. */
public final class RoomEffects {

    /** A message and its receiver. */
    public record Delivery(Peer to, OutgoingMessage message) {}

    /** A peer has entered the room or left it. */
    public record PeerChange(Peer peer, PeerRole role) {}

    /** What a peer is to the room from now on. */
    public enum PeerRole {
        PLAYER,
        WATCHER,
        GONE
    }

    /** Every seat wants to play again, after a game that ended at this time. */
    public record Rematch(RoomSpec spec, long endedAt) {}

    final List<JournalEntry> entries = new ArrayList<>();
    final List<Delivery> deliveries = new ArrayList<>();
    final List<PeerChange> peerChanges = new ArrayList<>();
    final List<RoomChangeNotification> activities = new ArrayList<>();

    /** The game's events that no update has carried yet. */
    final List<Record> events = new ArrayList<>(0);

    final long now;

    @Nullable
    Commit commit;

    @Nullable
    Rematch rematch;

    @Nullable
    Throwable fault;

    JournalEntry.@Nullable Checkpoint checkpoint;

    /** The count of ticks after the latest one that had no input. */
    @Nullable
    Long idleTicks;

    /** How many moves this command has taken back. */
    @Nullable
    Integer undone;

    int ticksRun;
    boolean slowed;
    boolean began;

    private boolean suspends;

    private RoomNotes.@Nullable Changes noteChanges;

    /** What the challenger is told, if this step declines a challenge. */
    ServerMessage.@Nullable Notice declined;

    RoomEffects(long now) {
        this.now = now;
    }

    static RoomEffects suspension(Throwable fault, long now) {
        RoomEffects effects = new RoomEffects(now);
        effects.fault = fault;
        effects.suspends = true;
        return effects;
    }

    /** Says whether the room must be thrown away with nothing committed, to wait in the store for a mended game. */
    public boolean suspends() {
        return suspends;
    }

    /** Says whether the game started with this command. */
    public boolean began() {
        return began;
    }

    /** Says whether the room has for the first time been slowed, because its ticks take too long. */
    public boolean slowed() {
        return slowed;
    }

    /** Says whether any entry may have changed who sits where, or the room's status. */
    boolean changesSeats() {
        for (JournalEntry entry : entries) {
            if (!(entry instanceof JournalEntry.Moved
                    || entry instanceof JournalEntry.Applied
                    || entry instanceof JournalEntry.Drew
                    || entry instanceof JournalEntry.TakebackAsked
                    || entry instanceof JournalEntry.TakenBack
                    || entry instanceof JournalEntry.Ticked)) {
                return true;
            }
        }
        return false;
    }

    public @Nullable Commit commit() {
        return commit;
    }

    public List<Delivery> deliveries() {
        return deliveries;
    }

    public List<PeerChange> peerChanges() {
        return peerChanges;
    }

    public List<RoomChangeNotification> activities() {
        return activities;
    }

    /** Gives the changes to the room's notes, if there are any. No delivery waits for them to be stored. */
    public RoomNotes.@Nullable Changes noteChanges() {
        return noteChanges;
    }

    RoomNotes.Changes notes() {
        if (noteChanges == null) {
            noteChanges = new RoomNotes.Changes();
        }
        return noteChanges;
    }

    public @Nullable Rematch rematch() {
        return rematch;
    }

    /** Gives what the game threw, if that is why the room was aborted or suspended. */
    public @Nullable Throwable fault() {
        return fault;
    }
}
