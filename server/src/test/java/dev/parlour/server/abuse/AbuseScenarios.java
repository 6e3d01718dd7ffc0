package dev.parlour.server.abuse;

import static dev.parlour.server.testing.RawSocket.CLOSE;
import static dev.parlour.server.testing.RawSocket.FIN;
import static dev.parlour.server.testing.RawSocket.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.testing.RawSocket;
import dev.parlour.server.testing.RawSocket.Frame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Ways to abuse a test's server. Each runs until it hits a limit, asserts that it did, and returns a line to print. */
record AbuseScenarios(ServerProcess server, LoopbackAddresses sources, ExecutorService threads) {
    private static final int CONTINUATION = 0;
    private static final int SILENT = 5_000;
    private static final int READERS = 100;
    private static final int LOGINS = 300;

    String flood() throws IOException {
        ByteArrayOutputStream pings = new ByteArrayOutputStream();
        while (pings.size() < 64 << 10) {
            pings.write(new Frame(FIN | TEXT, "{\"type\":\"ping\"}").bytes());
        }
        assertThat(closeCodeForRepeating(sources.guest(), pings.toByteArray())).isEqualTo(1008);
        return "a flood was closed with 1008";
    }

    String endlessMessage() throws IOException {
        RawSocket client = sources.guest();
        client.write(new Frame(TEXT, "{\"type\":\"").bytes());
        assertThat(closeCodeForRepeating(client, new Frame(CONTINUATION, "a".repeat(16 << 10)).bytes()))
                .isEqualTo(1009);
        return "an endless message was closed with 1009";
    }

    String deepJson() throws IOException {
        RawSocket client = sources.guest();
        client.send("{'type':'ping','extra':" + "[".repeat(100_000) + "]".repeat(100_000) + "}");
        assertThat(RawSocket.field(client.readUntil("\"type\""), "code")).isEqualTo("bad_message");
        client.send("{'type':'ping'}");
        client.readUntil("\"pong\"");
        return "deep JSON got bad_message";
    }

    /** Sends the handshake a byte at a time, which would take half a minute. */
    String slowHandshake() throws IOException {
        Socket socket = sources.connect(sources.newAddress());
        socket.setSoTimeout(200);
        byte[] handshake = RawSocket.UPGRADE.getBytes(UTF_8);
        int sent = 0;
        do {
            socket.getOutputStream().write(handshake[sent++]);
        } while (sent < handshake.length && staysOpen(socket));
        assertThat(sent).as("bytes of a slow handshake").isBetween(2, handshake.length - 1);
        return "a slow handshake was cut off";
    }

    /** Half make the handshake and never say hello, and half send nothing at all. */
    String silence() throws IOException {
        List<Socket> silent = new ArrayList<>();
        while (silent.size() < SILENT) {
            InetAddress from = sources.newAddress();
            for (int i = 0; i < 250; i++) {
                Socket socket = sources.connect(from);
                if (silent.size() < SILENT / 2) {
                    socket.getOutputStream().write(RawSocket.UPGRADE.getBytes(UTF_8));
                }
                silent.add(socket);
            }
        }
        await().atMost(Duration.ofSeconds(30)).until(this::openConnections, open -> open > SILENT);
        for (int i = 0; i < SILENT; i++) {
            String heard = new String(silent.get(i).getInputStream().readAllBytes(), UTF_8);
            assertThat(heard).matches(i < SILENT / 2 ? "(?s)HTTP/1.1 101 .*" : "");
        }
        return SILENT + " silent connections were closed";
    }

    /** Connects watchers who never read, and returns a task that runs their world until they are dropped. */
    Callable<String> stalledReaders() throws IOException {
        RawSocket owner = sources.guest();
        owner.send("{'type':'create','game':'life','options':{'width':1024,'height':1024}}");
        String room = RawSocket.field(owner.readUntil("\"status\""), "room");
        List<RawSocket> readers = new ArrayList<>();
        while (readers.size() < READERS) {
            RawSocket reader = sources.guest();
            reader.send("{'type':'watch','room':'%s'}".formatted(room));
            readers.add(reader);
        }
        owner.readUntil("\"watchers\":" + READERS);
        return () -> runWorld(owner, room, readers);
    }

    private static String runWorld(RawSocket owner, String room, List<RawSocket> readers) throws IOException {
        owner.send("{'type':'move','room':'%s','move':{'kind':'randomize','density':0.4}}".formatted(room));
        owner.send("{'type':'move','room':'%s','move':{'kind':'run','perSecond':2}}".formatted(room));
        for (String message = ""; !message.contains("\"watchers\":0"); message = owner.readUntil("")) {
            assertThat(message).doesNotContain("\"type\":\"error\"");
            if (message.contains("\"rle\"")) {
                owner.send("{'type':'ping'}");
            }
        }
        owner.close();
        for (RawSocket reader : readers) {
            assertThatThrownBy(() -> reader.readUntil("the end")).isInstanceOf(SocketException.class);
        }
        return READERS + " stalled readers were reset";
    }

    /** Each address keeps within its own rate, so that it is the queue for hashing that must refuse. */
    Callable<String> logins(String name, String password) throws IOException {
        List<RawSocket> guessers = new ArrayList<>();
        while (guessers.size() < LOGINS) {
            guessers.add(sources.guest().answeringPings());
        }
        return () -> guess(name, password, guessers);
    }

    private String guess(String name, String password, List<RawSocket> guessers) throws Exception {
        for (RawSocket guesser : guessers) {
            guesser.send("{'type':'login','name':'%s','password':'a wrong guess'}".formatted(name));
        }
        List<Future<String>> pending = guessers.stream()
                .map(guesser -> threads.submit(() -> RawSocket.field(guesser.readUntil("\"type\""), "code")))
                .toList();
        Map<String, Integer> answers = new TreeMap<>();
        for (Future<String> answer : pending) {
            answers.merge(answer.get(), 1, Integer::sum);
        }
        assertThat(answers).containsOnlyKeys("bad_credentials", "rate_limited");
        assertThat(answers.get("bad_credentials")).isGreaterThanOrEqualTo(new LimitOptions().passwordQueue);

        RawSocket owner = sources.guest();
        owner.send("{'type':'login','name':'%s','password':'%s'}".formatted(name, password));
        owner.readUntil("\"guest\":false");
        return "every login was answered, " + answers + ", and then the right password was taken";
    }

    private int closeCodeForRepeating(RawSocket client, byte[] bytes) throws IOException {
        threads.submit(() -> {
            while (true) {
                client.write(bytes); // Throws once the server has hung up.
            }
        });
        Frame frame = client.read();
        while (frame.head() != (FIN | CLOSE)) {
            frame = client.read();
        }
        return frame.payload().getShort();
    }

    private static boolean staysOpen(Socket socket) throws IOException {
        try {
            return socket.getInputStream().read() >= 0;
        } catch (SocketTimeoutException quiet) {
            return true;
        } catch (SocketException reset) {
            return false;
        }
    }

    private double openConnections() {
        return server.get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith("parlour_connections "))
                .mapToDouble(line -> Double.parseDouble(line.split(" ")[1]))
                .sum();
    }
}
