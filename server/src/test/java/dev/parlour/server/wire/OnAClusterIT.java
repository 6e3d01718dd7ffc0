package dev.parlour.server.wire;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The protocol's tests again, on three nodes, with each new connection going to the next. */
@Tag("system")
class OnAClusterIT {
    private static InProcessCluster cluster;

    @BeforeAll
    static void start() {
        cluster = new InProcessCluster();
        TestServer.sharedCluster = List.of(cluster.join(), cluster.join(), cluster.join());
    }

    @AfterAll
    static void stop() {
        TestServer.sharedCluster = List.of();
        if (cluster != null) {
            cluster.close();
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
    class HistoryOnNodes extends HistoryTest {}

    @Nested
    class HttpOnNodes extends HttpTest {}

    @Nested
    class LogSecretsOnNodes extends LogSecretsTest {}

    @Nested
    class PatchesOnNodes extends PatchesOverTheWireTest {}

    @Nested
    class PlayingOnNodes extends StartingAGameTest {}

    @Nested
    class ProtocolDocOnNodes extends ProtocolDocTest {}

    @Nested
    class QueueOnNodes extends QueueTest {}

    @Nested
    class RoomLifeOnNodes extends RoomActionsTest {}

    @Nested
    class SeatsOnNodes extends SeatsTest {}

    @Nested
    class SecretsOnNodes extends SecretsTest {}

    @Nested
    class ShootoutOverTheWireOnNodes extends ShootoutOverTheWireTest {}

    @Nested
    class SnakesOverTheWireOnNodes extends SnakesOverTheWireTest {}

    @Nested
    class TakebacksOnNodes extends TakebacksOverTheWireTest {}
}
