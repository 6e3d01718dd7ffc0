package dev.parlour.server.simulation;

import dev.parlour.match.Rules;
import dev.parlour.protocol.Level;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.room.TournamentGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Does to rooms what a tournament does: opens its games, some of them twice, and expels those who withdraw. */
final class SimulatedOrganiser {
    private final List<SimulatedPlayer> players;
    private final Random random;
    private final EventLog eventLog;
    private final List<String> opened = new ArrayList<>();
    private int keys;

    SimulatedOrganiser(List<SimulatedPlayer> players, Random random, EventLog eventLog) {
        this.players = players;
        this.random = random;
        this.eventLog = eventLog;
    }

    void act(SimulatedServer server, GameTerms terms) {
        Rules rules = SimulatedGames.rules(terms);
        List<SimulatedPlayer> drawn = new ArrayList<>(players);
        Collections.shuffle(drawn, random);
        if (!opened.isEmpty() && random.nextInt(3) == 0) {
            SeatedPlayer leaver = drawn.get(0).seated();
            eventLog.note(leaver.player().name(), "withdraws");
            opened.forEach(code -> server.rooms.tell(code, new RoomCommand.Expel(leaver.id())));
        } else if (!rules.info().dropIn()
                && rules.minSeats(terms.options()) <= 2
                && rules.seats(terms.options()) >= 2) {
            open(server, terms, drawn.subList(0, rules.info().bots().isEmpty() ? 2 : 1 + random.nextInt(2)));
        }
    }

    private void open(SimulatedServer server, GameTerms terms, List<SimulatedPlayer> paired) {
        List<SeatedPlayer> seats = List.of(
                paired.get(0).seated(),
                paired.size() > 1 ? paired.get(1).seated() : SeatedPlayer.serverBot(Level.EASY, 1));
        keys += random.nextInt(4) == 0 ? 0 : 1;
        eventLog.note("tournament", "opens game " + keys);
        TournamentGame game = new TournamentGame("CONTEST2", "The Cup", 1, List.of());
        server.rooms
                .open(RoomSpec.ofTournament("game " + keys, terms, seats, game))
                .thenAccept(code -> {
                    opened.add(code);
                    paired.stream().filter(player -> random.nextInt(4) > 0).forEach(player -> player.accept(code));
                });
    }
}
