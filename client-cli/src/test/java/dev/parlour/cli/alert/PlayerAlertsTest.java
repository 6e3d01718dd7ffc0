package dev.parlour.cli.alert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.client.ClientEvent;
import dev.parlour.protocol.Codec;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** When the bell rings, and what the title says, for the player in seat 0. */
class PlayerAlertsTest {
    private static final String PERSON = "{'name':'Ben','guest':true,'bot':false,'connected':true}";
    private static final String BOT = "{'name':'Bot','guest':false,'bot':true,'connected':true,'level':'easy'}";
    private static final String CHALLENGE =
            "{'room':'S','game':'chess','options':{},'rated':false,'from':%1$s,'to':%1$s,'seat':0,'expiresIn':1}"
                    .formatted("{'name':'Ben','guest':false,'bot':false}");
    private static final String NO_OFFERS = "'draw':[],'rematch':[]";

    private long now;
    private int rings;
    private final PlayerAlerts alerts = new PlayerAlerts(() -> now, () -> rings++);

    @BeforeEach
    void welcome() {
        String same = "'options':{},'choices':{},'bots':[],";
        hear("{'type':'welcome','protocol':1,'player':{'id':'a','name':'Anne','guest':true,'bot':false},'token':'t',"
                + "'rooms':[],'games':[{'id':'chess','title':'Chess'," + same + "'dropIn':false},"
                + "{'id':'life','title':'Life'," + same + "'dropIn':true},"
                + "{'id':'snakes','title':'Snakes'," + same + "'dropIn':false,'realTime':true}]}");
    }

    /** Delivers a message, in JSON with single quotes, and returns how often it rang. */
    private int hear(String json) {
        int before = rings;
        var message = Codec.decodeServer(json.replace('\'', '"')).orElseThrow().message();
        alerts.accept(new ClientEvent.Received(message));
        return rings - before + pass(0);
    }

    private int pass(long millis) {
        int before = rings;
        now += millis;
        alerts.checkClocks();
        return rings - before;
    }

    private int room(String game, String opponent, String offers) {
        return hear(("{'type':'room','room':'R','game':'%s','options':{},'clock':{'initial':60,'increment':0},"
                        + "'rated':false,'status':'playing','seat':0,'players':[%s,%s],'watchers':0,'offers':{%s},"
                        + "'commitment':''}")
                .formatted(game, PERSON, opponent, offers));
    }

    private int update(int turn, String toMove, String more) {
        return hear("{'type':'update','room':'R','seq':1,'turn':%d,'toMove':[%s],'view':{},'events':[]%s}"
                .formatted(turn, toMove, more));
    }

    private int activity(String status) {
        return hear("{'type':'activity','room':'S','game':'chess','status':'" + status + "','seat':0,'full':true}");
    }

    @Test
    void aStartATurnAnOfferAndTheEndEachRingOnce() {
        room("chess", PERSON, NO_OFFERS);
        assertThat(update(0, "1", "")).isOne();
        assertThat(alerts.headline()).contains("Chess");
        assertThat(update(0, "0", "")).isOne();
        assertThat(update(0, "0", "")).as("the same after a reconnection").isZero();
        assertThat(alerts.headline()).contains("Your turn! Chess");
        assertThat(update(1, "1", "")).isZero();
        assertThat(room("chess", PERSON, "'draw':[0],'rematch':[]"))
                .as("one's own offer")
                .isZero();
        assertThat(room("chess", PERSON, NO_OFFERS + ",'takeback':[1]")).isOne();
        assertThat(alerts.headline()).contains("An offer! Chess");
        assertThat(update(1, "", ",'result':{'winner':0,'reason':'resigned','seed':''}"))
                .isOne();
        assertThat(alerts.headline()).contains("Game over. Chess");
        alerts.accept(new ClientEvent.PlaceLost("", "R"));
        assertThat(alerts.headline()).isEmpty();
    }

    @Test
    void aBotRingsOnlyAfterALongWait() {
        room("chess", BOT, NO_OFFERS);
        update(0, "0", "");
        pass(30_000);
        update(1, "1", "");
        pass(1_000);
        assertThat(update(1, "0", "")).isZero();
        update(2, "1", "");
        pass(6_000);
        assertThat(update(2, "0", "")).isOne();
        assertThat(rings).isOne();
    }

    @Test
    void aRealTimeMatchRingsOnlyForItsStartAndASharedWorldNever() {
        room("life", PERSON, NO_OFFERS);
        assertThat(update(0, "0,1", "")).isZero();
        room("snakes", PERSON, NO_OFFERS);
        assertThat(update(0, "0,1", "")).isOne();
        assertThat(update(0, "1", "") + update(0, "0,1", "")).isZero();
        assertThat(alerts.headline()).contains("Snakes");
    }

    @Test
    void aLowClockRingsOnceUntilItHasRecovered() {
        room("chess", PERSON, NO_OFFERS);
        assertThat(update(5, "0", ",'clocks':[15000,60000]"))
                .as("on coming back")
                .isZero();
        assertThat(pass(4_999)).isZero();
        assertThat(pass(1)).isOne();
        assertThat(alerts.headline()).contains("Time is short! Chess");
        assertThat(update(6, "0", ",'clocks':[11000,60000]") + pass(5_000)).isZero();
        assertThat(update(7, "0", ",'clocks':[25000,60000]") + pass(15_000)).isOne();
    }

    @Test
    void theLimitForAMoveRingsToo() {
        room("chess", PERSON, NO_OFFERS);
        update(1, "0", ",'forfeitIn':[30000,null]");
        assertThat(pass(19_000)).isZero();
        assertThat(pass(1_000)).isOne();
    }

    @Test
    void aChallengeThatIsDeclinedHereLeavesTheTitle() {
        activity("waiting");
        listChallenges(CHALLENGE);
        listChallenges("");
        assertThat(alerts.headline()).isEmpty();
    }

    private void listChallenges(String received) {
        hear("{'type':'challenges','received':[" + received + "],'sent':[],'blocked':[],'guestsBlocked':false}");
    }

    @Test
    void aChallengeAndAnotherGameAreToldOnce() {
        assertThat(activity("waiting") + activity("waiting")).isOne();
        assertThat(alerts.headline()).contains("A game waits for you! Chess");
        listChallenges(CHALLENGE);
        assertThat(alerts.headline()).contains("You are challenged! Chess");
        activity("over");
        assertThat(alerts.headline()).isEmpty();
        assertThat(rings).isOne();
    }

    @Test
    void eachTurnByCorrespondenceRingsInAGameThatIsNotOpen() {
        String turn =
                "{'type':'activity','room':'S','game':'chess','status':'playing','seat':0,'full':true,'yourTurn':%b}";
        activity("playing");
        assertThat(hear(turn.formatted(true))).isOne();
        assertThat(alerts.headline()).contains("Your turn! Chess");
        assertThat(hear(turn.formatted(false))).isZero();
        assertThat(alerts.headline()).isEmpty();
        assertThat(hear(turn.formatted(true))).isOne();
    }

    @Test
    void aTitleCannotCarryEscapesAndSomeTerminalsGetNone() {
        StringWriter written = new StringWriter();
        try (TerminalWindow window = new TerminalWindow(new PrintWriter(written), "linux")) {
            window.setTitle("Chess");
        }
        assertThat(written.toString()).isEmpty();
        new TerminalWindow(new PrintWriter(written), "xterm").setTitle("a\u0007b\u001B[2Jc\u009Cd\n");
        assertThat(written.toString()).isEqualTo("\u001B[22;2t\u001B]2;a b [2Jc d \u001B\\");
    }
}
