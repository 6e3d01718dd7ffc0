package dev.parlour.server.options;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} that set its limits. The defaults of memory limits scale with the heap. */
public final class LimitOptions {
    private static final String DEFAULT = " (default: ${DEFAULT-VALUE}).";
    private static final int HEAP_MIB =
            (int) Math.min(1 << 16, Runtime.getRuntime().maxMemory() >> 20);

    @Option(
            names = "--max-message",
            paramLabel = "KIB",
            description = "Size of a message, with all its fragments" + DEFAULT)
    public int messageKib = 2048;

    @Option(
            names = "--max-json-depth",
            paramLabel = "N",
            description = "Nesting of a message's JSON, at most 32" + DEFAULT)
    public int jsonDepth = 32;

    @Option(names = "--max-name", paramLabel = "N", description = "Characters in a name" + DEFAULT)
    public int maxName = 32;

    @Option(names = "--max-chat", paramLabel = "N", description = "Characters in a line of chat" + DEFAULT)
    public int maxChat = 500;

    @Option(
            names = "--handshake-timeout",
            paramLabel = "SECONDS",
            description = "Time to send a whole HTTP request or WebSocket handshake" + DEFAULT)
    public int handshakeSeconds = 10;

    @Option(
            names = "--hello-timeout",
            paramLabel = "SECONDS",
            description = "Time from the handshake to a hello that is accepted" + DEFAULT)
    public int helloSeconds = 30;

    @Option(
            names = "--transfer-timeout",
            paramLabel = "SECONDS",
            description = "Time to send a big message, or to take an HTTP response" + DEFAULT)
    public int transferSeconds = 60;

    @Option(
            names = "--message-rate",
            paramLabel = "N",
            description = "Messages a second that are read from a connection" + DEFAULT)
    public int messageRate = 200;

    @Option(
            names = "--address-message-rate",
            paramLabel = "N",
            description = "Messages a second that are read from an address" + DEFAULT)
    public int addressMessageRate = 2000;

    @Option(
            names = "--byte-rate",
            paramLabel = "KIB",
            description = "KiB of big messages a second that are read from a connection" + DEFAULT)
    public int byteRateKib = 1024;

    @Option(
            names = "--address-byte-rate",
            paramLabel = "KIB",
            description = "KiB of big messages a second that are read from an address (default: --byte-rate).")
    @Nullable
    Integer addressByteRateKib;

    @Option(
            names = "--byte-budget",
            paramLabel = "MIB",
            description = "Memory for big messages on their way in (default: a sixteenth of the heap).")
    public int byteBudgetMib = Math.max(1, HEAP_MIB / 16);

    @Option(
            names = "--max-connections",
            paramLabel = "N",
            description = "Connected players, past which newcomers are refused (default: 40 to a MiB of heap).")
    public int connections = HEAP_MIB * 40;

    @Option(names = "--address-connections", paramLabel = "N", description = "Open connections of an address" + DEFAULT)
    public int addressConnections = 512;

    @Option(names = "--guest-rate", paramLabel = "N", description = "New guests an hour, in all" + DEFAULT)
    public int guestRate = 60_000;

    @Option(
            names = "--address-guest-rate",
            paramLabel = "N",
            description = "New guests an hour from an address" + DEFAULT)
    public int addressGuestRate = 600;

    @Option(
            names = "--max-rooms",
            paramLabel = "N",
            description = "Rooms in memory, past which none is opened (default: 32 to a MiB of heap).")
    public int rooms = HEAP_MIB * 32;

    @Option(
            names = "--max-worlds",
            paramLabel = "N",
            description = "Worlds in memory, however small (default: one to 128 KiB of --world-memory).")
    @Nullable
    Integer worlds;

    @Option(
            names = "--world-memory",
            paramLabel = "MIB",
            description = "Memory for worlds that tick, such as Life's (default: a quarter of the heap).")
    int worldMib = Math.max(1, HEAP_MIB / 4);

    @Option(
            names = "--tick-budget",
            paramLabel = "N",
            description = "Ticks a second times seats, summed over real-time matches (default: 20000 to a core).")
    public int tickBudget = 20_000 * Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--address-rooms",
            paramLabel = "N",
            description = "Open rooms of an address (default: an eighth of --max-rooms, and at least 256).")
    @Nullable
    Integer addressRooms;

    @Option(
            names = "--address-room-rate",
            paramLabel = "N",
            description = "Rooms created and queues joined an hour from an address" + DEFAULT)
    public int addressRoomRate = 1800;

    @Option(names = "--max-tournaments", paramLabel = "N", description = "Unfinished tournaments, in all" + DEFAULT)
    public int tournaments = 200;

    @Option(
            names = "--player-tournaments",
            paramLabel = "N",
            description = "Unfinished tournaments of one creator" + DEFAULT)
    public int playerTournaments = 5;

    @Option(
            names = "--address-login-rate",
            paramLabel = "N",
            description = "Logins and registrations a minute from an address" + DEFAULT)
    public int addressLoginRate = 120;

    @Option(
            names = "--password-queue",
            paramLabel = "N",
            description = "Passwords that may wait to be hashed" + DEFAULT)
    public int passwordQueue = 200;

    @Option(
            names = "--address-guess-rate",
            paramLabel = "N",
            description = "Wrong room codes a minute from an address" + DEFAULT)
    public int addressGuessRate = 120;

    @Option(
            names = "--address-http-rate",
            paramLabel = "N",
            description = "HTTP requests and handshakes a minute from an address" + DEFAULT)
    public int addressHttpRate = 6000;

    @Option(
            names = "--address-work-rate",
            paramLabel = "MS",
            description = "Milliseconds a second of heavy moves, replays and password hashing for an address" + DEFAULT)
    public int addressWorkRate = 500;

    public int largestMessage() {
        return (int) Math.min(Integer.MAX_VALUE, messageKib * 1024L);
    }

    public long addressByteRate() {
        return Objects.requireNonNullElse(addressByteRateKib, byteRateKib) * 1024L;
    }

    public int addressRooms() {
        return addressRooms != null ? addressRooms : Math.max(256, rooms / 8);
    }

    public OptionalInt worlds() {
        return worlds == null ? OptionalInt.empty() : OptionalInt.of(worlds);
    }

    public long worldBytes() {
        return (long) worldMib << 20;
    }
}
