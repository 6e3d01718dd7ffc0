package dev.parlour.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds loopback ports for servers whose port must be known before they start. */
public final class FreePorts {
    /** Below the range that the system hands out, so that no client's connection takes one meanwhile. */
    private static final AtomicInteger NEXT = new AtomicInteger(20_000 + new Random().nextInt(10_000));

    private FreePorts() {}

    public static int free() {
        try (ServerSocket probe = new ServerSocket(NEXT.incrementAndGet(), 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException taken) {
            return free();
        }
    }
}
