package dev.parlour.server.room;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import java.util.List;
import java.util.OptionalLong;

/**
 * One room. It is not thread-safe, and it runs ahead of its journal: a host hands it one command at a time, and if a
 * commit fails, throws it away and restores another from the store.
 */
public final class Room {
    private final String code;
    private final Table table;
    private final Audience audience;
    private final Referee referee;
    private final Herald herald;
    private final Seating seating;
    private final Play play;
    private final Company company;
    private final Pace pace;
    private final Checkpoints checkpoints;
    private final boolean restored;
    private boolean suspended;
    private int journalled;
    private long lingerUntil;
    private long lastUsed;

    Room(
            String code,
            Table table,
            Checkpoints checkpoints,
            Patience patience,
            int journalled,
            boolean suspended,
            long now) {
        this.code = code;
        this.table = table;
        this.checkpoints = checkpoints;
        this.journalled = journalled;
        this.suspended = suspended;
        restored = journalled > 0;
        audience = new Audience(table.size(), now);
        referee = new Referee(table, audience, patience);
        herald = new Herald(code, table, audience);
        play = new Play(table, audience, herald, referee);
        seating = new Seating(code, table, audience, herald, play);
        company = new Company(code, table, audience, herald);
        pace = new Pace(table, audience, herald, play);
        lastUsed = now;
        lingerUntil = now + Patience.LINGER.toMillis();
    }

    /** Makes a room that is not yet stored. Its first command must be {@link Command.Open}. */
    public static Room open(String code, Rules rules, Entry.Opened opened, Patience patience) {
        Table table = new Table(rules, opened);
        return new Room(code, table, new Checkpoints(table, null), patience, 0, false, opened.at());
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
        Reaction out = new Reaction();
        if (journalled == 0) {
            out.entries.add(table.opened());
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
                return Reaction.suspension(fault); // It ran before, so the fault is probably in the game's new jar.
            }
            abort(command, fault, now, out);
        }
        out.began = !started && table.started();
        return seal(out, now);
    }

    /** Takes the entries that the store added to a commit. */
    public Reaction settle(List<Entry> added) {
        Reaction out = new Reaction();
        added.forEach(table::apply);
        herald.announceRoom(null, out);
        return out;
    }

    /** Takes over the peers of the room that this one was restored to replace, and brings them up to date. */
    public Reaction succeed(Room failed, long now) {
        Reaction out = new Reaction();
        seating.adopt(failed.table, failed.audience, now, out);
        pace.adjust(now);
        return out;
    }

    /** Lets everyone go, for a room that is being closed. */
    public Reaction dismiss(long now) {
        Reaction out = new Reaction();
        audience.everyone().forEach(peer -> audience.release(peer, now, out));
        return out;
    }

    /** Lets everyone go and tells them why, for a room that cannot go on just now. */
    public Reaction dismiss(Refusal why, long now) {
        List<Peer> everyone = audience.everyone();
        Reaction out = dismiss(now);
        everyone.forEach(peer -> Herald.tell(peer, why.toMessage(code), null, out));
        return out;
    }

    /** Gives the time at which the room needs a {@link Command.Wake}. */
    public long deadline() {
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
                company.rematchDecided(decided.opened(), now, out);
            } else if (command instanceof Command.Wake) {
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
        } else if (message instanceof ClientMessage.Draw draw) {
            play.draw(caller, seating.seatOf(caller), !Boolean.FALSE.equals(draw.accept()), now, out);
        } else if (message instanceof ClientMessage.Rematch rematch) {
            company.rematch(caller, !Boolean.FALSE.equals(rematch.accept()), out);
        } else if (message instanceof ClientMessage.Chat chat) {
            company.chat(caller, chat.text(), out);
        } else if (message instanceof ClientMessage.Watch) {
            seating.watch(caller, now, out);
        } else if (message instanceof ClientMessage.Leave) {
            seating.leave(caller, now, out);
        }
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
