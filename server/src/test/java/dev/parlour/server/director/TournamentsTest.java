package dev.parlour.server.director;

import static dev.parlour.server.director.TournamentRequests.CREATE;
import static dev.parlour.server.director.TournamentRequests.ask;
import static dev.parlour.server.director.TournamentRequests.assertRefused;
import static dev.parlour.server.director.TournamentRequests.create;
import static dev.parlour.server.director.TournamentRequests.invitations;
import static dev.parlour.server.director.TournamentRequests.send;
import static dev.parlour.server.wire.MatchRequests.account;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TournamentsTest {
    private static final Duration STEP = Duration.ofMillis(500);

    private final ManualTime time = new ManualTime();

    @TempDir
    Path folder;

    @AutoClose
    private TestServer server;

    private WireClient teacher;
    private WireClient anne;
    private WireClient ben;

    String store() {
        return "--data=" + folder;
    }

    String url() {
        return "jdbc:sqlite:" + folder.resolve("parlour.db");
    }

    @BeforeEach
    void meet() {
        serve();
        teacher = account(server, "Teacher");
        anne = server.guest("Anne");
        ben = server.guest("Ben");
    }

    @Test
    void badRequestsGetTheirReasonsAndLimitsHold() {
        restart("--player-tournaments=2", "--max-tournaments=3", "--address-guess-rate=2");
        assertRefused(anne.ask(CREATE, "swiss", ""), "not_registered");
        for (String game : List.of("spades", "life")) {
            assertError(teacher.ask("{'type':'createTournament','game':'%s','format':'swiss'}", game), "bad_options");
        }
        assertError(teacher.ask(CREATE, "swiss", ",'rounds':0"), "bad_options");
        assertError(teacher.ask(CREATE, "swiss", ",'name':'\\u001b[2J'"), "bad_name");

        String code = create(teacher, "round-robin", ",'key':'k','name':'  Class   7 '");
        assertHas(send(anne, "enter", " " + code.toLowerCase(Locale.ROOT)), "{'name':'Class 7','status':'open'}");
        assertRefused(ask(anne, "enter", code), "already_entered");
        assertRefused(ask(ben, "withdraw", code), "not_entered");
        assertRefused(ask(teacher, "startTournament", code), "too_few_entrants");
        assertRefused(anne.ask("{'type':'enter','tournament':'%s','bot':'easy'}", code), "not_creator");
        teacher.expect("standings", "{'type':'enter','tournament':'%s','bot':'easy'}", code);
        assertRefused(ask(anne, "startTournament", code), "not_creator");
        send(teacher, "startTournament", code);
        assertRefused(ask(ben, "enter", code), "already_started");

        String second = create(teacher, "swiss", "");
        assertRefused(teacher.ask(CREATE, "swiss", ""), "too_many_tournaments");
        assertThat(create(teacher, "round-robin", ",'key':'k'")).isEqualTo(code);
        WireClient other = account(server, "Other");
        create(other, "swiss", "");
        assertRefused(other.ask(CREATE, "swiss", ""), "too_many_tournaments");
        send(teacher, "cancelTournament", second);
        create(other, "swiss", "");

        assertError(ask(ben, "follow", "TAAAAAAA"), "no_such_tournament");
        assertError(ask(ben, "follow", "TAAAAAAB"), "no_such_tournament");
        assertError(ask(ben, "follow", code), "rate_limited");
        send(server.sameAs(anne), "follow", code);
    }

    @Test
    void aServersBotHasTheSameNameInTheStandingsAsInItsGames() {
        String code = create(teacher, "round-robin", ",'options':{'strength':2}");
        JsonNode entered = teacher.expect("standings", "{'type':'enter','tournament':'%s','bot':'hard'}", code);
        assertHas(entered.at("/tournament/standings/0"), "{'name':'Bot (strength 2)'}");

        send(anne, "enter", code);
        send(teacher, "startTournament", code);
        assertThat(anne.join(room(anne, 0)).path("players").findValuesAsString("name"))
                .contains("Bot (strength 2)");
    }

    @Test
    void aResultThatAStopOrAnOutageKeptFromBeingRecordedCountsOnce() {
        String code = start(",'rated':true");
        String first = room(anne, 0);
        JsonNode before = until(code, where("/games/0/room", first));
        resign(first, ben, anne);
        until(code, now -> now.at("/games/0").has("result"));
        assertThat(invitations(anne)).as("People get a pause").hasSize(1);

        server.close();
        int kept = before.path("version").intValue() - 1; // As if killed before even the room was noted.
        execute("DELETE FROM tournament_entry WHERE n >= ?", kept);
        execute("UPDATE tournament SET entries = ?", kept);
        restart();
        assertHas(anne.last("welcome"), "{'tournaments':['%s']}", code);

        String second = until(code, now -> now.at("/games/1").has("room"))
                .at("/games/1/room")
                .stringValue();
        assertThat(anne.join(second).findValues("rating")).hasSize(2).noneMatch(rating -> rating.intValue() == 1500);
        execute("ALTER TABLE tournament_entry RENAME TO away");
        resign(second, ben, anne);
        assertError(ask(teacher, "follow", code), "unavailable");
        execute("ALTER TABLE away RENAME TO tournament_entry");
        time.advanceUntil(STEP, () -> column("SELECT status FROM tournament").equals(List.of("OVER")));
        JsonNode end = until(code, where("/status", "over"));
        assertThat(end.path("games").findValuesAsString("room")).containsExactly(first, second);
        assertHas(end.at("/standings/0"), "{'name':'Anne','points':2.0,'played':2}");
        assertHas(server.sameAs(anne).last("welcome"), "{'tournaments':null}");
    }

    @Test
    void followersGetTheNewestStandingsOnceASecondAndNewNames() {
        String code = create(teacher, "swiss", "");
        WireClient watcher = server.guest("Watcher");
        send(watcher, "follow", code);
        send(teacher, "follow", code);
        teacher.expect("ok", "{'type':'unfollow','tournament':'%s'}", code);
        ben.expect("standings", "{'type':'follow','tournament':'%s','brief':true}", code);
        send(anne, "enter", code);
        watcher.awaitLast("standings", where("/tournament/version", 2));

        assertThat(send(ben, "enter", code).path("standings").findValuesAsString("name"))
                .containsExactly("Ben");
        server.connect().expect("welcome", "{'type':'hello','protocol':1,'token':'%s','name':'Anna'}", anne.token());
        send(server.guest("Cleo"), "enter", code);
        assertThat(watcher.settle().received("standings")).hasSize(2);
        time.advanceUntil(STEP, () -> where("/tournament/version", 5).test(watcher.last("standings")));
        assertThat(watcher.last("standings").at("/tournament/standings").findValuesAsString("name"))
                .containsExactly("Anna", "Ben", "Cleo");
        assertHas(ben.awaitLast("standings", where("/tournament/version", 5)), "{'entrant':2,'creator':false}");
        assertThat(teacher.settle().received("standings")).hasSize(2);

        watcher.hangUp();
        ben.hangUp();
        time.advanceUntil(
                Duration.ofSeconds(5), () -> server.get("/metrics").body().contains("parlour_tournaments 0"));
        time.advance(Duration.ofDays(7));
        time.advanceUntil(STEP, () -> column("SELECT status FROM tournament").equals(List.of("OVER")));
        assertHas(send(teacher, "follow", code), "{'cancelled':true}");
    }

    @Test
    void leavingOrCancellingEndsTheGameInPlay() throws IOException {
        String code = start("");
        String room = room(anne, 0);
        List.of(anne, ben).forEach(player -> player.join(room));
        send(ben, "withdraw", code);
        assertHas(anne.awaitResult(), "{'reason':'resigned'}");
        assertHas(until(code, where("/status", "over")).at("/standings/0"), "{'name':'Anne','points':2.0}");

        String cancelled = start("");
        String next = room(anne, 1);
        List.of(anne, ben).forEach(player -> player.join(next));
        admin("end", cancelled);
        anne.await(where("/room", next).and(where("/result/reason", "aborted")));
        assertHas(send(teacher, "follow", cancelled), "{'status':'over','cancelled':true}");
    }

    @Test
    void aDeletedPlayerLosesTheirGamesAndLeavesNoName() throws IOException {
        String code = start("");
        String open = create(teacher, "swiss", ",'listed':true");
        room(anne, 0);
        admin("delete", ben.last("welcome").at("/player/id").stringValue());
        admin("delete", "Teacher");

        JsonNode end = until(code, where("/status", "over"));
        assertHas(end.at("/standings/1"), "{'name':'Deleted player','points':0.0,'withdrawn':true}");
        assertHas(send(anne, "follow", open), "{'creator':'Deleted player','cancelled':true}");
        assertThat(column("SELECT entry FROM tournament_entry UNION SELECT item FROM tournament"))
                .anyMatch(text -> text.contains("\"Anne\""))
                .noneMatch(text -> text.contains("\"Ben\"") || text.contains("Teacher"));
    }

    @Test
    void aDamagedTournamentCanBeEndedAndItsPlayersDeleted() throws IOException {
        String code = create(teacher, "swiss", "");
        send(anne, "enter", code);
        send(ben, "enter", code);
        server.close();
        execute("UPDATE tournament_entry SET entry = 'torn' || entry WHERE n = 2");
        restart();
        assertError(ask(anne, "follow", code), "internal");

        admin("delete", ben.last("welcome").at("/player/id").stringValue());
        admin("delete", "Teacher");
        assertThat(column("SELECT entry FROM tournament_entry UNION SELECT item FROM tournament"))
                .noneMatch(text -> text.contains("\"Ben\"") || text.contains("Teacher"));
        admin("end", code);
        admin("end", code);
        assertHas(server.sameAs(anne).last("welcome"), "{'tournaments':null}");
        assertThat(server.get("/api/tournaments").body()).doesNotContain(code);

        execute("UPDATE tournament_entry SET entry = SUBSTR(entry, 5) WHERE n = 2");
        assertHas(send(anne, "follow", code), "{'cancelled':true,'version':4}");
    }

    @Test
    @Tag("slow")
    void aFullServerForfeitsNobodyAndADamagedOrMissingGameHangsNothing() {
        restart("--max-rooms=1");
        String taken = TestServer.open(teacher);
        String code = start("");
        for (int minute = 0; minute < 3; minute++) {
            time.advance(Duration.ofMinutes(1));
            assertHas(send(teacher, "follow", code), "{'games':[]}");
        }
        teacher.request("leave", taken);
        String room = room(anne, 0);
        until(code, where("/games/0/room", room));

        server.close();
        execute("UPDATE journal SET entry = 'torn' WHERE room = ? AND n = 1", room);
        restart();
        JsonNode next = until(code, now -> now.at("/games/1").has("room"));
        assertHas(next.at("/games/0/result"), "{'reason':'aborted','points':[0.0,0.0]}");

        restart("--games=battleship");
        await().until(() ->
                !column("SELECT code FROM room WHERE suspended IS NOT NULL").isEmpty());
        assertHas(send(teacher, "follow", code), "{'status':'playing'}");
        time.advance(Duration.ofMinutes(10));
        until(code, where("/status", "over"));
    }

    @Test
    void aGuestWhoHasEnteredDoesNotExpire() {
        send(anne, "enter", create(teacher, "swiss", ""));
        server.close();
        time.advance(Duration.ofDays(2));
        serve("--guest-days=1");
        server.guest("Late"); // The store works in order, so the expiry has run.
        assertError(server.connect().hello(ben.token()), "bad_token");
        assertHas(server.connect().hello(anne.token()), "{'type':'welcome'}");
    }

    private String start(String fields) {
        String code = create(teacher, "round-robin", fields);
        send(anne, "enter", code);
        send(ben, "enter", code);
        send(teacher, "startTournament", code);
        return code;
    }

    private String room(WireClient player, int index) {
        time.advanceUntil(STEP, () -> invitations(player).size() > index);
        return invitations(player).get(index);
    }

    private static void resign(String room, WireClient loser, WireClient winner) {
        List<WireClient> seats =
                loser.join(room).path("seat").intValue() == 0 ? List.of(loser, winner) : List.of(winner, loser);
        winner.join(room);
        seats.get(0).move(room, "{'kind':'move','text':'e2e4'}");
        seats.get(1).move(room, "{'kind':'move','text':'e7e5'}");
        loser.request("resign", room);
    }

    /** Lets time pass until the tournament is as wanted. Asking for it would wake it, so Anne is sent it. */
    private JsonNode until(String code, Predicate<JsonNode> wanted) {
        send(anne, "follow", code);
        Predicate<JsonNode> found =
                where("/tournament/code", code).and(message -> wanted.test(message.path("tournament")));
        time.advanceUntil(STEP, () -> anne.received().stream().anyMatch(found));
        return anne.await(found).path("tournament");
    }

    private void admin(String command, String target) throws IOException {
        server.admin("POST", command + "?target=" + target, folder.resolve("token"));
    }

    private void serve(String... flags) {
        Stream<String> always = Stream.of(store(), "--admin-token-file=" + folder.resolve("token"));
        server = new TestServer(time, Stream.concat(always, Stream.of(flags)).toArray(String[]::new));
    }

    private void restart(String... flags) {
        server.close();
        serve(flags);
        teacher = server.sameAs(teacher);
        anne = server.sameAs(anne);
        ben = server.sameAs(ben);
    }

    private void execute(String statement, Object... values) {
        Jdbi.create(url()).useHandle(sql -> sql.execute(statement, values));
    }

    private List<String> column(String query) {
        return Jdbi.create(url())
                .withHandle(sql -> sql.select(query).mapTo(String.class).list());
    }
}
