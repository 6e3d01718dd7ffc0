package dev.parlour.server.wire;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The protocol's tests again, on three nodes, with each new connection going to the next. */
@Tag("system")
class OnAClusterIT {
    private static Nodes nodes;

    @BeforeAll
    static void start() {
        nodes = new Nodes();
        Tables.lent = List.of(nodes.join(), nodes.join(), nodes.join());
    }

    @AfterAll
    static void stop() {
        Tables.lent = List.of();
        if (nodes != null) {
            nodes.close();
        }
    }

    @Nested
    class AccountsOnNodes extends AccountsTest {}

    @Nested
    class BadInputOnNodes extends BadInputTest {}

    @Nested
    class BattleshipRulesOnNodes extends BattleshipRulesTest {}

    @Nested
    class ChessOverTheWireOnNodes extends ChessOverTheWireTest {}

    @Nested
    class ExactlyOnceOnNodes extends ExactlyOnceTest {}

    @Nested
    class HttpOnNodes extends HttpTest {}

    @Nested
    class LogSecretsOnNodes extends LogSecretsTest {}

    @Nested
    class PlayingOnNodes extends PlayingTest {}

    @Nested
    class ProtocolDocOnNodes extends ProtocolDocTest {}

    @Nested
    class QueueOnNodes extends QueueTest {}

    @Nested
    class RoomLifeOnNodes extends RoomLifeTest {}

    @Nested
    class SeatsOnNodes extends SeatsTest {}

    @Nested
    class SecretsOnNodes extends SecretsTest {}

    @Nested
    class ShootoutOverTheWireOnNodes extends ShootoutOverTheWireTest {}
}
