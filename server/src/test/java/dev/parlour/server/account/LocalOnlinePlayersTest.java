package dev.parlour.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomChangeNotification;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What happens to a hello whose credentials were read from the store just before they changed. */
class LocalOnlinePlayersTest {
    private static final Identity GUEST =
            new Identity(new Player("id", "Guest 1", true, false), "one", Map.of(), false);

    private final LocalOnlinePlayers online = new LocalOnlinePlayers();
    private final long version = online.version();

    @Test
    void aTokenThatWasEndedMeanwhileIsRefusedAndAnotherIsNot() {
        online.logOut("id", List.of(GUEST.tokenHash()));

        assertRefused(ErrorCode.BAD_TOKEN);
        online.add(new Connection(), new Identity(GUEST.player(), "two", Map.of(), false), version);
        assertThat(online.players()).containsExactly(GUEST.player());
    }

    @Test
    void aFloodOfOtherLogoutsDoesNotLetAnEndedTokenIn() {
        online.logOut("id", List.of(GUEST.tokenHash()));
        for (int other = 0; other < 5_000; other++) {
            online.logOut("other " + other, List.of("hash"));
        }

        assertRefused(ErrorCode.UNAVAILABLE);
    }

    @Test
    void aRegistrationMeanwhileIsTakenAndLateNewsOfAGuestsNameDoesNotUndoIt() {
        Player account = new Player("id", "Nora", false, false);
        online.rename(account);
        online.rename(new Player("id", "Guest 2", true, false));

        assertThat(online.add(new Connection(), GUEST, version).player()).isEqualTo(account);
    }

    @Test
    void aSeatThatWasKeptMeanwhileIsAmongThePlayersSeats() {
        var activity = new ServerMessage.Activity("ROOM", "chess", RoomStatus.WAITING, 1, true, null);
        var invitation = new ServerMessage.Notice(ServerMessage.Notice.INVITED, "A seat is kept.", "ROOM");
        online.tell(new RoomChangeNotification("id", activity, null, false, invitation));

        assertThat(online.add(new Connection(), GUEST, version).seats()).isEqualTo(Map.of("ROOM", 1));
    }

    private void assertRefused(ErrorCode code) {
        assertThatThrownBy(() -> online.add(new Connection(), GUEST, version))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
        assertThat(online.players()).isEmpty();
    }

    private static final class Connection implements LocalOnlinePlayers.Listener {
        @Override
        public void dismiss(Refusal why) {}

        @Override
        public void logOut(Set<String> tokenHashes) {}

        @Override
        public void rename(Player player) {}

        @Override
        public void tell(RoomChangeNotification news) {}
    }
}
