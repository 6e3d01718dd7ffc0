package dev.parlour.cli.fullscreen;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.client.ClientSettings;
import dev.parlour.protocol.TimeControl;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a real server and full-screen clients, which share a config folder and are closed afterwards. */
public abstract class FullScreenTestBase extends CommandTestBase {
    @TempDir
    protected Path config;

    private final List<VirtualTerminal> terminals = new ArrayList<>();

    @AfterEach
    protected void closeTerminals() throws IOException {
        for (VirtualTerminal terminal : terminals) {
            terminal.close();
        }
    }

    protected ClientSettings settings() {
        return VirtualTerminal.settings(server);
    }

    protected VirtualTerminal open(ClientSettings settings, PlayChoices choices) {
        var terminal = new VirtualTerminal(settings, config, choices, true);
        terminals.add(terminal);
        return terminal;
    }

    protected VirtualTerminal open(String name, PlayChoices choices) {
        return open(settings().withName(name), choices);
    }

    /** Opens a room as Anne, who takes the first seat. */
    protected VirtualTerminal host(String game, TimeControl clock) {
        return open("Anne", VirtualTerminal.creating(game, clock, null));
    }

    /** Joins the host's room as Ben. */
    protected VirtualTerminal guest(VirtualTerminal host) {
        return open("Ben", VirtualTerminal.joining(host.roomCode()));
    }
}
