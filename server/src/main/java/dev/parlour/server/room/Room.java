package dev.parlour.server.room;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One room. It is not thread-safe, and it runs ahead of its journal: a host hands it one command at a time, and if a
 * commit fails, throws it away and restores another from the store.
 */
public final class Room {
    /** What the store has of a room, besides what its entries fold to. */
    record Stored(int entries, Entry.@Nullable Checkpoint checkpoint, RoomNotes notes, boolean suspended) {}

    private final String code;
    private final Table table;
    private final Audience audience;
    private final Referee referee;
    private final Herald herald;
    private final Seating seating;
    private final Play play;
    private final RoomChat chat;
    private final Rematches rematches;
    private final Pace pace;
    private final Publicity publicity;
    private final Checkpoints checkpoints;
    private final boolean restored;
    private boolean suspended;
    private int journalled;
    private long lingerUntil;
    private long lastUsed;

    Room(String code, Table table, Stored stored, Patience patience, long now) {
        this.code = code;
        this.table = table;
        journalled = stored.entries();
        suspended = stored.suspended();
        restored = journalled > 0;
        checkpoints = new Checkpoints(table, stored.checkpoint());
        audience = new Audience(table.size(), new RematchOffers(table, stored.notes()), now);
        referee = new Referee(table, audience, patience);
        herald = new Herald(code, table, audience, referee);
        play = new Play(table, audience, herald, referee);
        chat = new RoomChat(code, table, audience, herald, stored.notes().chat());
        seating = new Seating(code, table, audience, herald, play, chat);
        rematches = new Rematches(code, table, audience, herald, chat);
        pace = new Pace(table, audience, herald, play);
        publicity = new Publicity(code, table, audience, restored);
        lastUsed = now;
        lingerUntil = now + Patience.LINGER.toMillis();
    }

    /** Makes a room that is not yet stored, with any chat that it takes over. Its first command must be {@link Command.Open}. */
    public static Room open(String code, Rules rules, Entry.Opened opened, List<ChatLine> chat, Patience patience) {
        Stored nothing = new Stored(0, null, new RoomNotes(chat, List.of(), null), false);
        return new Room(code, new Table(rules, opened), nothing, patience, opened.at());
    }

    /** Says whether a command may take too long for an event loop. */
    public boolean isHeavy(Command command) {
        try {
            return rules().hasHeavyMoves()
                    && table.status() == RoomStatus.PLAYING
                    && command instanceof Command.Request request
                    && request.message() instanceof ClientMessage.Move move
                    && table.match().isHeavy(move.move());
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            return true; // Whatever is wrong with the move, handling it will say so.
        }
    }

    public Reaction handle(Command command, long now) {
        Reaction out = new Reaction(now);
        if (journalled == 0) {
            out.entries.add(table.opened());
            chat.lines().forEach(line -> out.notes().added.add(line));
        }
        if (!audience.isEmpty()) {
            lastUsed = now;
        }
        if (suspended && table.status() != RoomStatus.OVER) {
            table.restartWaits(now, out); // The players could not get in, so the time is not theirs to pay.
        }
        suspended = false;
        boolean started = table.started();
        boolean heavy = isHeavy(command);
        try {
            pace.conclude(now, out);
            if (table.status() != RoomStatus.OVER && now >= referee.deadline()) {
                play.end(referee.verdict(now), null, out);
            }
            dispatch(command, now, out);
            pace.adjust(now);
            out.checkpoint = checkpoints.next(journalled, heavy, out);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
            if (fault instanceof LinkageError && restored) {
                return Reaction.suspension(
                        fault, now); // It ran before, so the fault is probably in the game's new jar.
            }
            abort(command, fault, now, out);
        }
        out.began = !started && table.started();
        publicity.update(command, out);
        return seal(out, now);
    }

    /** Takes the entries that the store added to a commit. */
    public Reaction settle(List<Entry> added, long now) {
        Reaction out = new Reaction(now);
        added.forEach(table::apply);
        herald.announceRoom(null, out);
        return out;
    }

    /** Takes over the peers of the room that this one was restored to replace, and brings them up to date. */
    public Reaction succeed(Room failed, long now) {
        Reaction out = new Reaction(now);
        seating.adopt(failed.table, failed.audience, now, out);
        pace.adjust(now);
        return out;
    }

    /** Lets everyone go, for a room that is being closed. */
    public Reaction dismiss(long now) {
        Reaction out = new Reaction(now);
        audience.everyone().forEach(peer -> audience.release(peer, now, out));
        return out;
    }

    /** Lets everyone go and tells them why, for a room that cannot go on just now. */
    public Reaction dismiss(Refusal why, long now) {
        return dismiss(why.toMessage(code), now);
    }

    /** Lets everyone go from a room that {@link #isSpent}, and tells them if they may come back. */
    public Reaction close(long now) {
        String message = "This room has been quiet for a while, so it has closed. It opens again when you return.";
        return table.started()
                ? dismiss(new ServerMessage.Notice(ServerMessage.Notice.CLOSED, message, code), now)
                : dismiss(now);
    }

    private Reaction dismiss(ServerMessage farewell, long now) {
        List<Peer> everyone = audience.everyone();
        Reaction out = dismiss(now);
        everyone.forEach(peer -> Herald.tell(peer, farewell, null, out));
        return out;
    }

    /** Gives the time at which the room needs a {@link Command.Wake}. */
    public long deadline() {
        if (seating.isReadyToStart()) {
            return lastUsed;
        }
        return table.status() == RoomStatus.OVER ? lingerUntil : Math.min(referee.deadline(), pace.deadline());
    }

    /** Gives the time from which an empty shared world need not be in memory before its {@link #deadline}. */
    public long bedtime() {
        return table.dropIn() && audience.isEmpty() ? lastUsed + Patience.AWAKE.toMillis() : Referee.NEVER;
    }

    /** Says whether the room is over and nobody has any more use for it in memory. */
    public boolean isSpent(long now) {
        return table.status() == RoomStatus.OVER && (now >= lingerUntil || !table.started() || !seating.hasPeople());
    }

    /** Gives the server's bots that have a seat here and no peer to play it. */
    public List<Entrant> missingBots() {
        if (!table.hasHouseBot()) {
            return List.of();
        }
        return table.takenSeats().stream()
                .filter(seat -> table.entrant(seat).house() && audience.at(seat) == null)
                .map(table::entrant)
                .toList();
    }

    /** Estimates the bytes of the game's state, if the game has started and tells that. */
    public OptionalLong footprint() {
        return table.started() ? table.match().footprint() : OptionalLong.empty();
    }

    /** From now on, asks this limit before a move is accepted. */
    public void limitMemory(MemoryLimit limit) {
        play.limitMemory(limit);
    }

    public Rules rules() {
        return table.rules();
    }

    public @Nullable String rematchOf() {
        return table.opened().rematchOf();
    }

    public String origin() {
        return table.opened().origin();
    }

    private void dispatch(Command command, long now, Reaction out) {
        try {
            if (command instanceof Command.Request request) {
                request(request.caller(), request.message(), now, out);
            } else if (command instanceof Command.Join join) {
                seating.join(join.caller(), join.visitor(), now, out);
            } else if (command instanceof Command.Open open) {
                seating.open(open.places(), now, out);
            } else if (command instanceof Command.Resume resume) {
                seating.resume(resume.caller(), resume.seated(), now, out);
            } else if (command instanceof Command.Gone gone) {
                seating.gone(gone.peer(), now, out);
            } else if (command instanceof Command.RematchDecided decided) {
                rematches.decided(decided.opened(), now, out);
            } else if (command instanceof Command.Continued continued) {
                rematches.continued(continued.rematch(), out);
            } else if (command instanceof Command.LapseRematch lapse) {
                rematches.lapse(lapse.playerId(), out);
            } else if (command instanceof Command.Rename rename) {
                seating.rename(rename.player(), now, out);
            } else if (command instanceof Command.Wake) {
                seating.startIfReady(now, out);
                pace.run(now, out);
                pace.conclude(now, out);
            } else if (command instanceof Command.Expel expel) {
                seating.expel(expel.playerId(), now, out);
            } else if (command instanceof Command.Unlinked unlinked) {
                throw new LinkageError(unlinked.cause());
            } else if ((command instanceof Command.Abort || command instanceof Command.End)
                    && table.status() != RoomStatus.OVER) {
                play.end(new Entry.Ended(now, null, Result.ABORTED), null, out);
            }
        } catch (Refusal refusal) {
            refuse(command, refusal, out);
        }
    }

    private void request(Caller caller, ClientMessage.ToRoom message, long now, Reaction out) {
        if (message instanceof ClientMessage.Move move) {
            play.move(caller, seating.seatOf(caller), move, now, out);
        } else if (message instanceof ClientMessage.Resign) {
            play.resign(caller, seating.seatOf(caller), now, out);
        } else if (message instanceof ClientMessage.Abort) {
            seating.seatOf(caller);
            play.abort(caller, now, out);
        } else if (message instanceof ClientMessage.Draw draw) {
            play.draw(caller, seating.seatOf(caller), !Boolean.FALSE.equals(draw.accept()), now, out);
        } else if (message instanceof ClientMessage.Rematch rematch) {
            stayOn(caller, now, out);
            rematches.request(caller, !Boolean.FALSE.equals(rematch.accept()), out);
        } else if (message instanceof ClientMessage.Chat line) {
            stayOn(caller, now, out);
            chat.say(caller, line.text(), out);
        } else if (message instanceof ClientMessage.Watch) {
            seating.watch(caller, now, out);
        } else if (message instanceof ClientMessage.Leave) {
            seating.leave(caller, now, out);
        }
    }

    private void stayOn(Caller caller, long now, Reaction out) {
        seating.returnIfOver(caller, now, out);
        lingerUntil = now + Patience.LINGER.toMillis();
    }

    /** A game that throws ends its own room, and nothing that was made from its broken state goes out. */
    private void abort(Command command, Throwable fault, long now, Reaction out) {
        out.fault = fault;
        out.deliveries.clear();
        refuse(command, new Refusal(ErrorCode.INTERNAL, "The game broke, so it has been aborted."), out);
        if (table.status() != RoomStatus.OVER) {
            play.end(new Entry.Ended(now, null, Result.ABORTED), null, out);
        }
    }

    private void refuse(Command command, Refusal refusal, Reaction out) {
        if (command instanceof Command.Request request) {
            Herald.answer(request.caller(), refusal.toMessage(code), out);
        } else if (command instanceof Command.Join join) {
            Herald.answer(join.caller(), refusal.toMessage(code), out);
        } else if (command instanceof Command.Open open) {
            for (Opening.Place place : open.places()) {
                if (place.peer() != null) {
                    Herald.tell(place.peer(), refusal.toMessage(code), place.re(), out);
                }
            }
        }
    }

    private Reaction seal(Reaction out, long now) {
        if (out.entries.isEmpty() && out.checkpoint == null) {
            return out;
        }
        boolean changed = false;
        for (Entry entry : out.entries) {
            changed |= !(entry instanceof Entry.Moved || entry instanceof Entry.Drew || entry instanceof Entry.Ticked);
        }
        out.commit = new Commit(code, journalled, out.entries, out.checkpoint, changed ? table.summary() : null);
        journalled += out.entries.size();
        lingerUntil = now + Patience.LINGER.toMillis();
        return out;
    }
}
