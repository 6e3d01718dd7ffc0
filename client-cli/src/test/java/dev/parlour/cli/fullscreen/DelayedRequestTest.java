package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Key;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.server.Server;
import org.junit.jupiter.api.Test;

class DelayedRequestTest extends FullScreenTestBase {

    @Override
    protected Server startServer() {
        return Server.start("--memory", "--port=0", "--address-rooms=1");
    }

    @Test
    void aRoomThatIsPutOffSaysWhyAndHoldsUpNoKey() {
        var anne = host("chess", null);
        String code = anne.roomCode();
        anne.backTo("The room stays open").choose("Battleship").choose("Play a bot");
        anne.choose("Mini").choose("Easy").await("too many open rooms");

        try (ParlourClient ben = ParlourClient.connect(settings().withName("Ben"), event -> {})) {
            ben.request(new ClientMessage.Join(code)).join();
            anne.await("Chess has started").press(Key.Named.GO).await("Pick a piece");
        }
    }
}
