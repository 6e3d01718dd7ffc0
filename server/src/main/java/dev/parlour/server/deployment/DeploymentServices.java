package dev.parlour.server.deployment;

import dev.parlour.server.account.LocalOnlinePlayers;
import dev.parlour.server.host.HostServices;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Lobby;
import dev.parlour.server.store.Database;
import dev.parlour.server.time.Uptime;
import java.time.Duration;
import java.util.Random;
import java.util.function.Consumer;

/**
 * The services that either kind of {@link Deployment} needs.
 *
 * @param random decides the codes of the queue's rooms, so it must be a secure one
 * @param queueWaits is told how long each player waited in the queue
 */
public record DeploymentServices(
        HostServices hosting,
        Database database,
        Uptime uptime,
        LocalOnlinePlayers onlinePlayers,
        Random random,
        Consumer<Duration> queueWaits) {
    public Lobby lobby(Rooms rooms) {
        return new Lobby(rooms, hosting.time(), random, queueWaits);
    }
}
