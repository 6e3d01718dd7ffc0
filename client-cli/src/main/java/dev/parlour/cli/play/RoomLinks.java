package dev.parlour.cli.play;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.replay.MatchRecording;
import dev.parlour.cli.replay.ReplayViewer;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the code or the link of a room. */
final class RoomLinks {
    private RoomLinks() {}

    /** Only an invite link takes a seat. A link to watch or replay enters as a watcher. */
    static ClientMessage entry(String room, ServerAddress link, boolean watching, @Nullable Integer seat) {
        return watching || link.purpose() != ServerAddress.Purpose.JOIN
                ? new ClientMessage.Watch(room)
                : new ClientMessage.Join(room, seat);
    }

    static void showReplay(Terminal terminal, ServerAddress link) throws InterruptedException {
        ParlourApi api = new ParlourApi(link);
        String code = Objects.requireNonNull(link.room());
        try {
            new ReplayViewer(terminal, new MatchRecording(api.replay(code), Catalog.installed(), api).pages()).show();
        } catch (BadReplayException e) {
            throw CommandFailure.failed("This game cannot be shown. " + e.getMessage());
        }
    }

    static ClientMessage ask(Terminal terminal, ServerAddress server, boolean watching) throws InterruptedException {
        while (true) {
            ServerAddress link;
            try {
                link = server.resolve(new Prompts(terminal).ask("The room's code or link:"));
            } catch (IllegalArgumentException e) {
                terminal.say("That is neither a room's code nor its link.");
                continue;
            }
            String code = Objects.requireNonNull(link.room());
            if (link.purpose() == ServerAddress.Purpose.REPLAY) {
                showReplay(terminal, new ServerAddress(server.site(), code));
                throw CommandFailure.done("Goodbye.");
            }
            return entry(code, link, watching, null);
        }
    }
}
