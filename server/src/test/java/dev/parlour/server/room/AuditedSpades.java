package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.spades.Spades;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.match.Match;
import dev.parlour.match.Seed;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One seeded game of Spades in a real room, with watchers, timers, leavers and restarts. The text of every message is
 * searched for cards, and each must be one that its receiver may know, going by the journal and the rules alone.
 */
final class AuditedSpades {
    private static final Pattern CARD = Pattern.compile("\\b[2-9TJQKA][SHDC]\\b");
    private static final int SEATS = 4;

    /** What a game can run into. */
    enum Situation {
        TIMER,
        STAND_IN_MOVE,
        RETURN,
        RESIGNATION,
        RESTART,
        SECOND_DEAL,
        REFUSAL,
        LAST_TRICK
    }

    /** A connection, with the seat whose cards it may know. */
    private final class Receiver implements Peer {
        final Player player;

        @Nullable
        Integer seat;

        ServerMessage.@Nullable Update update;

        Receiver(Player player, @Nullable Integer seat) {
            this.player = player;
            this.seat = seat;
        }

        @Override
        public void send(OutgoingMessage message) {
            inbox.add(Map.entry(this, message));
        }

        @Override
        public void entered(String room, boolean seated) {}

        @Override
        public void left(String room) {}
    }

    final Set<Situation> situations = EnumSet.noneOf(Situation.class);
    private final Random random;
    private final RoomFixture fixture;
    private final List<Receiver> people = new ArrayList<>();
    private final Set<Receiver> present = new HashSet<>();
    private final Map<Integer, Receiver> standIns = new HashMap<>();
    private final Receiver watcher = new Receiver(new Player("watcher", "Watcher", true, false), null);
    private final List<Map.Entry<Receiver, OutgoingMessage>> inbox = new ArrayList<>();
    private final @Nullable UnaryOperator<ServerMessage.Update> leak;

    /** The whole table after each change, so that an update's {@code seq}, less one, finds what was true then. */
    private final List<SpadesView> truth = new ArrayList<>();

    private Match match;
    private int entriesRead;
    private boolean over;

    /** With a {@code leak}, seat 1 is also sent that part of each update of seat 0, which the audit must find. */
    AuditedSpades(long seed, @Nullable UnaryOperator<ServerMessage.Update> leak) {
        this.leak = leak;
        random = new Random(new SplittableRandom(seed).nextLong());
        Payload options = Payload.of(new Spades.Options(300, 1 + random.nextInt(2), 30));
        Seed dice = Seed.draw(random);
        fixture = new RoomFixture(new Spades(), options, null, dice);
        match = fixture.rules.start(options, Collections.nCopies(SEATS, new Sitter("anyone", false)), dice);
        truth.add(wholeTable());
        for (int seat = 0; seat < SEATS; seat++) {
            people.add(new Receiver(new Player("id-" + seat, "Player " + seat, true, false), seat));
        }
    }

    AuditedSpades play() {
        handle(new RoomCommand.Open(people.stream()
                .map(person ->
                        new RoomSpec.Place(person.seat, new SeatedPlayer(person.player, null, null), person, null))
                .toList()));
        present.addAll(people);
        say(watcher, new ClientMessage.Watch(CODE));
        while (!over) {
            act(people.get(random.nextInt(SEATS)));
        }
        return this;
    }

    private void act(Receiver person) {
        int choice = random.nextInt(200);
        if (choice < 6) {
            present.remove(person);
            handle(new RoomCommand.Gone(person));
        } else if (choice < 20) {
            enter(person);
        } else if (choice < 21 && present.remove(person)) {
            person.seat = null;
            say(person, random.nextBoolean() ? new ClientMessage.Resign(CODE) : new ClientMessage.Leave(CODE));
            situations.add(Situation.RESIGNATION);
        } else if (choice == 21) {
            restart();
        } else if (choice < 26) {
            say(person, new ClientMessage.Move(CODE, Payload.ofKind(new SpadesMove.Bid(14)), null));
        } else if (choice < 32) {
            waitForTheDeadline();
        } else {
            moveOrWait(match.toMove().get(0));
        }
    }

    private void enter(Receiver person) {
        join(person);
        if (person.seat == null) {
            say(person, new ClientMessage.Watch(CODE));
        } else {
            present.add(person);
        }
    }

    private void restart() {
        fixture.restore();
        standIns.clear();
        List<Receiver> returning = people.stream().filter(present::contains).toList();
        say(watcher, new ClientMessage.Watch(CODE));
        returning.forEach(this::join);
        situations.add(Situation.RESTART);
    }

    private void moveOrWait(int seat) {
        Receiver mover = present.contains(people.get(seat)) ? people.get(seat) : standIns.get(seat);
        if (mover == null) {
            waitForTheDeadline();
            return;
        }
        List<Payload> legal = mover.update.legal();
        say(mover, new ClientMessage.Move(CODE, legal.get(random.nextInt(legal.size())), mover.update.turn()));
        if (!people.contains(mover)) {
            situations.add(Situation.STAND_IN_MOVE);
        }
    }

    private void waitForTheDeadline() {
        fixture.now = fixture.room.deadline();
        handle(new RoomCommand.Wake());
    }

    private void join(Receiver who) {
        handle(new RoomCommand.Join(new Caller(who, who.player, null, 0), new JoiningPlayer(who.player, Map.of())));
    }

    private void say(Receiver who, ClientMessage.ToRoom message) {
        handle(new RoomCommand.Request(new Caller(who, who.player, null, 0), message));
    }

    private void handle(RoomCommand command) {
        assertThat(fixture.handle(command).fault()).isNull();
        while (entriesRead < fixture.journal.size()) {
            read(fixture.journal.get(entriesRead++));
        }
        inbox.forEach(sent -> receive(sent.getKey(), sent.getValue()));
        inbox.clear();
        fixture.room.missingBots().stream().findFirst().ifPresent(bot -> {
            Receiver standIn = new Receiver(
                    bot.player(), SeatedPlayer.standsInFor(bot.id()).orElseThrow());
            standIns.put(standIn.seat, standIn);
            join(standIn);
        });
    }

    private void read(JournalEntry entry) {
        if (entry instanceof JournalEntry.Moved moved) {
            match = ((Step.Accepted<Match>) match.play(moved.seat(), moved.move())).state();
        } else if (entry instanceof JournalEntry.Applied applied) {
            match = match.apply(applied.input().asOneOf(SystemInput.class)).state();
            situations.add(Situation.TIMER);
        } else if (entry instanceof JournalEntry.Returned returned) {
            standIns.remove(returned.seat());
            situations.add(Situation.RETURN);
        } else if (entry instanceof JournalEntry.Ended) {
            over = true;
        } else if (!(entry instanceof JournalEntry.Forfeited)) {
            return;
        }
        truth.add(wholeTable());
        if (wholeTable().handNumber() > 1) {
            situations.add(Situation.SECOND_DEAL);
        }
        if (match.result() != null) {
            situations.add(Situation.LAST_TRICK);
        }
    }

    private SpadesView wholeTable() {
        return match.view(new Viewer(null, true)).as(SpadesView.class);
    }

    private void receive(Receiver receiver, OutgoingMessage outgoing) {
        audit(receiver, outgoing);
        if (outgoing.message() instanceof ServerMessage.Update update) {
            receiver.update = update;
            if (leak != null && receiver.equals(people.get(0))) {
                audit(people.get(1), OutgoingMessage.of(leak.apply(update), null));
            }
        } else if (outgoing.message() instanceof ServerMessage.Failure) {
            situations.add(Situation.REFUSAL);
        }
    }

    private void audit(Receiver receiver, OutgoingMessage outgoing) {
        Set<String> known = Set.of();
        if (outgoing.message() instanceof ServerMessage.Update update) {
            if (over && update.result() != null) {
                return; // The end shows all the cards to everyone.
            }
            known = knownTo(receiver.seat, truth.get((int) update.seq() - 1));
        }
        String text = outgoing.text();
        for (Matcher card = CARD.matcher(text); card.find(); ) {
            if (!known.contains(card.group())) {
                throw new AssertionError(
                        "%s may not know %s, but was sent %s".formatted(receiver.player.name(), card.group(), text));
            }
        }
    }

    /** Gives a seat's own cards and those that have been played: in this deal, or in the latest trick. */
    private static Set<String> knownTo(@Nullable Integer seat, SpadesView table) {
        Set<String> known =
                new HashSet<>(seat == null ? List.of() : table.hands().get(seat));
        table.played().forEach(played -> known.add(played.card()));
        if (table.lastTrick() != null) {
            table.lastTrick().cards().forEach(played -> known.add(played.card()));
        }
        return known;
    }
}
