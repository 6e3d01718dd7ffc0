package dev.parlour.server.simulation;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A player who mostly plays on, and sometimes does anything else that a client can. */
final class SimulatedPlayer {
    static final String ID_PREFIX = "secret-id-";

    private final Player player;
    private final Random random;
    private final InvariantChecker checker;
    private final EventLog eventLog;
    private final List<SimulatedConnection> connections = new ArrayList<>();
    private ServerMessage.@Nullable Room room;
    private ServerMessage.@Nullable Update update;
    private ClientMessage.@Nullable Move lastMove;
    private int keys;

    SimulatedPlayer(String name, Random random, InvariantChecker checker, EventLog eventLog) {
        this.player = new Player(ID_PREFIX + name, name, true, false);
        this.random = random;
        this.checker = checker;
        this.eventLog = eventLog;
    }

    void act(SimulatedServer server, GameTerms terms) {
        if (connections.isEmpty() || random.nextInt(25) == 0) {
            connect(server);
            return;
        }
        SimulatedConnection connection =
                random.nextInt(10) == 0 ? any(connections) : connections.get(connections.size() - 1);
        if (update != null && room.game().startsWith("race") && random.nextInt(3) > 0) {
            connection.steer(
                    new ClientMessage.Input(room.room(), SimulatedGames.move(room.game(), update, random), null));
            return;
        }
        if (!connection.isReady()) {
            if (random.nextInt(3) == 0) { // Tired of waiting, the player tries on another connection.
                findRoom(openConnection(server), terms);
            }
            return;
        }
        if (random.nextInt(40) == 0) {
            connection.close();
        } else if (room == null || random.nextInt(room.status() == RoomStatus.PLAYING ? 25 : 4) == 0) {
            findRoom(connection, terms);
        } else {
            connection.ask(request(room.room()), random.nextInt(900));
        }
    }

    SeatedPlayer seated() {
        return new SeatedPlayer(player, null, null);
    }

    /** Joins a game to which the player has been invited, if a connection is free for that. */
    void accept(String code) {
        connections.stream()
                .filter(SimulatedConnection::isReady)
                .findFirst()
                .ifPresent(connection -> connection.ask(new ClientMessage.Join(code), 0));
    }

    /** The server has crashed, so no room hears that the connections are gone. */
    void dropConnections() {
        connections.clear();
    }

    void disconnect() {
        connections.forEach(SimulatedConnection::close);
    }

    boolean isSettled() {
        return connections.stream().allMatch(SimulatedConnection::isSettled);
    }

    private void connect(SimulatedServer server) {
        if (random.nextBoolean()) {
            disconnect();
        }
        SimulatedConnection connection = openConnection(server);
        if (room != null && random.nextInt(5) > 0) {
            connection.ask(new ClientMessage.Join(room.room()), 0);
        }
    }

    private SimulatedConnection openConnection(SimulatedServer server) {
        SimulatedConnection connection = new SimulatedConnection(player, server, checker, eventLog, this::read);
        connections.add(connection);
        return connection;
    }

    private void findRoom(SimulatedConnection connection, GameTerms terms) {
        Rules rules = SimulatedGames.rules(terms);
        int seats = rules.seats(terms.options());
        List<String> codes = List.copyOf(checker.rooms().keySet());
        int choice = random.nextInt(codes.isEmpty() ? 6 : 10);
        if (choice < 4) {
            connection.queue(terms, rules.info().dropIn() ? 1 : seats, 1500 + random.nextInt(200));
        } else if (choice < 6) {
            boolean withBots = !rules.info().bots().isEmpty() && random.nextBoolean();
            List<RoomSpec.Place> bots = IntStream.range(1, withBots ? seats : 1)
                    .filter(seat -> seats == 2 || random.nextBoolean())
                    .mapToObj(seat -> new RoomSpec.Place(seat, SeatedPlayer.serverBot(Level.EASY, seat), null, null))
                    .toList();
            keys += random.nextInt(2);
            connection.create(
                    "key " + keys,
                    new GameTerms(terms.game(), terms.version(), terms.options(), terms.clock(), false),
                    bots);
        } else {
            connection.ask(choice < 9 ? new ClientMessage.Join(any(codes)) : new ClientMessage.Watch(any(codes)), 0);
        }
    }

    private ClientMessage.ToRoom request(String code) {
        if (room.status() == RoomStatus.OVER && random.nextInt(3) > 0) {
            return new ClientMessage.Rematch(code, random.nextInt(8) > 0);
        }
        if (room.status() == RoomStatus.WAITING && room.players().size() > 2 && random.nextInt(3) > 0) {
            return arrangeTheTable(code);
        }
        if (update != null
                && (update.undoable() != null || room.offers().takeback() != null)
                && random.nextInt(3) == 0) {
            return new ClientMessage.Takeback(code, random.nextInt(5) > 0, update.seq());
        }
        return switch (random.nextInt(30)) {
            case 0 -> new ClientMessage.Resign(code);
            case 1, 2 -> new ClientMessage.Leave(code);
            case 3 -> new ClientMessage.Chat(code, "Hello");
            case 4 -> new ClientMessage.Watch(code);
            case 5, 6 -> new ClientMessage.Join(code);
            case 7, 8, 9 -> new ClientMessage.Draw(code, random.nextInt(5) > 0);
            case 10, 11, 12, 13 -> lastMove == null ? move(code) : lastMove;
            default -> move(code);
        };
    }

    private ClientMessage.ToRoom arrangeTheTable(String code) {
        Level bot = random.nextBoolean() ? Level.EASY : null;
        return switch (random.nextInt(3)) {
            case 0 -> new ClientMessage.Join(code, random.nextInt(5));
            case 1 -> new ClientMessage.SeatBot(code, random.nextInt(5), bot);
            default -> new ClientMessage.Start(code, bot);
        };
    }

    private ClientMessage.ToRoom move(String code) {
        if (update == null || !update.room().equals(code)) {
            return new ClientMessage.Join(code);
        }
        lastMove = new ClientMessage.Move(code, SimulatedGames.move(room.game(), update, random), update.turn());
        return lastMove;
    }

    private void read(ServerMessage message) {
        if (message instanceof ServerMessage.Room received
                && (room == null
                        || received.status() != RoomStatus.OVER
                        || received.room().equals(room.room()))) {
            room = received;
        } else if (message instanceof ServerMessage.Update received
                && room != null
                && received.room().equals(room.room())) {
            update = received;
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
