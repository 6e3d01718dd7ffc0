package dev.parlour.server.simulation;

import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Outgoing;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds all that is stored and all that is sent to the invariants of {@code docs/architecture.md}. */
final class Inspector {
    /** Something that a player may ask for, and that leaves an entry. */
    private record Deed(String room, String player, String what) {}

    private final Catalog catalog;
    private final Chronicle chronicle;
    private final Map<String, Truth> rooms = new LinkedHashMap<>();
    private final Map<Truth, Long> highestSeq = new HashMap<>();
    /** How often each was asked for, less how often it was refused or stored. */
    private final Map<Deed, Integer> credit = new HashMap<>();

    Inspector(Catalog catalog, Chronicle chronicle) {
        this.catalog = catalog;
        this.chronicle = chronicle;
    }

    Map<String, Truth> rooms() {
        return rooms;
    }

    void asked(Player player, ClientMessage.ToRoom request) {
        count(player, request, 1);
    }

    void stored(String room, Entry entry) {
        chronicle.note("store " + room, entry);
        if (entry instanceof Entry.Opened opened) {
            rooms.put(
                    room, new Truth(opened, catalog.find(opened.terms().game()).orElseThrow()));
            chronicle.saw(opened.rematchOf() == null ? opened.terms().game() : "rematch");
        }
        Truth truth = rooms.get(room);
        if (entry instanceof Entry.Moved moved) {
            int turn = truth.moves(moved.seat()).size();
            spend(truth.at(moved.seat()), new ClientMessage.Move(room, moved.move(), turn));
        } else if (entry instanceof Entry.Drew drew) {
            spend(truth.at(drew.seat()), new ClientMessage.Draw(room, drew.offered()));
        } else if (entry instanceof Entry.Stood stood) {
            spend(truth.at(stood.seat()), new ClientMessage.Leave(room));
        } else if (entry instanceof Entry.Ended ended) {
            chronicle.saw(ended.reason());
        }
        truth.take(entry);
    }

    void answered(Player player, ClientMessage.ToRoom request, ServerMessage answer) {
        if (answer instanceof ServerMessage.Failure failure) {
            chronicle.require(!failure.message().isBlank(), "a refusal says what to do");
            if (failure.code() != ErrorCode.INTERNAL) { // The move that broke a game may be in its journal.
                count(player, request, -1);
            }
        } else if (request instanceof ClientMessage.Move move) {
            Truth truth = rooms.get(move.room());
            List<Payload> stored = truth.moves(truth.seatOf(player));
            chronicle.require(
                    move.turn() < stored.size() && stored.get(move.turn()).equals(move.move()),
                    "an accepted move is stored");
        }
    }

    void sent(Player player, Outgoing outgoing) {
        String text = new String(outgoing.bytes(), StandardCharsets.UTF_8);
        chronicle.note("to " + player.name(), text);
        chronicle.require(!text.contains(Actor.ID_PREFIX), "no room tells a player's id");
        if (outgoing.message() instanceof ServerMessage.Room room) {
            Truth truth = rooms.get(room.room());
            chronicle.require(
                    room.seat() == null || room.seat().equals(truth.seatOf(player)),
                    "a seat is stored before it is given");
            chronicle.require(room.status() != RoomStatus.OVER || truth.over(), "an end is stored before it is seen");
            keepsSecrets(truth, player, text);
        } else if (outgoing.message() instanceof ServerMessage.Update update) {
            Truth truth = rooms.get(update.room());
            chronicle.require(update.seq() >= highestSeq.getOrDefault(truth, 0L), "seq never falls");
            highestSeq.put(truth, update.seq());
            keepsSecrets(truth, player, text);
            showsWhatIsStored(truth, truth.seatOf(player), update);
        }
    }

    private void showsWhatIsStored(Truth truth, @Nullable Integer seat, ServerMessage.Update update) {
        Optional<Match> stored = truth.matchAt(update.seq());
        chronicle.require(
                stored.isPresent() && (update.result() != null) == truth.over(), "an update is of what is stored");
        stored.ifPresent(match -> {
            String shown = update.view().toString();
            boolean own =
                    seat != null && update.turn() == truth.moves(seat).size() && shown.equals(view(match, seat, truth));
            chronicle.require(
                    own || (update.turn() == 0 && shown.equals(view(match, null, truth))),
                    "a view is the receiver's own, or a watcher's");
        });
    }

    private static String view(Match match, @Nullable Integer seat, Truth truth) {
        try {
            return match.view(new Viewer(seat, truth.over())).toString();
        } catch (IllegalStateException brokenOnPurpose) {
            return "{}";
        }
    }

    /** Looks at the bytes, so that a secret is found in whichever field it travels. */
    private void keepsSecrets(Truth truth, Player player, String text) {
        if (!truth.over()) {
            chronicle.require(!text.contains(truth.opened.seed().hex()), "the seed is secret until the end");
            chronicle.require(truth.secretsFrom(player).noneMatch(text::contains), "a purse is its owner's secret");
        }
    }

    private void spend(Entrant entrant, ClientMessage.ToRoom request) {
        if (entrant.house()) {
            chronicle.saw("bot");
        } else {
            count(entrant.player(), request, -1);
        }
    }

    private void count(Player player, ClientMessage.ToRoom request, int change) {
        int left = credit.merge(new Deed(request.room(), player.id(), request.toString()), change, Integer::sum);
        chronicle.require(left >= 0, "a request counts once at most, and not at all if it is refused");
    }
}
