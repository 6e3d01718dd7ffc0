package dev.parlour.server.wire;

import static dev.parlour.server.wire.WireClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.server.testing.ManualTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SchemaTest {
    private final Catalog catalog = withAPluginGame();

    @AutoClose
    private final TestServer server = new TestServer(catalog, new ManualTime(), "--memory");

    private final JsonNode document = server.json("/api/schema");
    private final SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private final Map<String, Schema> definitions = new HashMap<>();

    /** A game as a plugin might bring it: it lists its moves, has holes in its board and declares no events. */
    static final class Claim implements OpenGame<Claim.Options, Claim.Field, Claim.Take> {
        record Options() {}

        record Take(int plot) {}

        record Field(List<List<@Nullable Integer>> owners, Map<String, Integer> tally) {}

        @Override
        public About about() {
            return new About("claim", "Claim", "Take a plot and win.");
        }

        @Override
        public Options defaults() {
            return new Options();
        }

        @Override
        public Field start(Setup<Options> setup) {
            return new Field(List.of(Arrays.asList(null, null)), Map.of());
        }

        @Override
        public Status status(Field field) {
            return field.tally().isEmpty() ? Status.toMove(0) : Status.won(0, "claimed");
        }

        @Override
        public List<Take> legalMoves(Field field, int seat) {
            return List.of(new Take(0));
        }

        @Override
        public Step<Field> play(Field field, int seat, Take take, Dice dice) {
            return Step.to(new Field(List.of(Arrays.asList(seat, null)), Map.of("taken", 1)), take);
        }
    }

    private static Catalog withAPluginGame() {
        List<Game<?, ?, ?, ?>> games = new ArrayList<>(List.of(new Claim()));
        ServiceLoader.load(Game.class).forEach(games::add);
        return new Catalog(games);
    }

    Stream<String> gamesForTwo() {
        return catalog.games().stream()
                .filter(rules -> !rules.info().dropIn() && rules.seats(rules.options(null)) == 2)
                .map(Rules::id);
    }

    @Test
    void theDocumentIsAValidSchemaOfAnyMessage() {
        // The validator has the meta-schema in its own jar.
        Schema meta =
                registry.getSchema(SchemaLocation.of(document.path("$schema").stringValue()));
        assertThat(meta.validate(document)).isEmpty();
        Schema whole = registry.getSchema(document);
        assertThat(whole.validate(json("{'type':'ping'}"))).isEmpty();
        assertThat(whole.validate(json("{'type':'ok'}"))).isEmpty();
        assertThat(whole.validate(json("{'type':'dance'}"))).isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource("gamesForTwo")
    void allTheTrafficOfAWholeGameFits(String game) {
        TwoPlayerRoom match = server.start("'game':'%s','clock':{'initial':600}".formatted(game));
        String code = match.code();
        WireClient watcher = server.watcher("Cleo", match);
        watcher.expect("chat", "{'type':'chat','room':'%s','text':'Good luck'}", code);
        watcher.expect("error", "{'type':'resign','room':'%s'}", code);

        Rules rules = catalog.find(game).orElseThrow();
        List<Bot<Payload, Payload>> bots = Stream.of(0, 1)
                .map(seat -> rules.bot(Level.EASY, rules.options(null), new Random(seat)))
                .toList();

        while (!match.update(0).has("result")) {
            int seat = match.toMove();
            Payload view = Payload.parse(match.update(seat).path("view").toString());
            match.move(seat, bots.get(seat).move(view, seat, Budget.nodes(50)).toString());
        }
        match.request(0, "rematch");
        match.request(1, "leave");

        assertTrafficFits(game, match.seat(0), match.seat(1), watcher);
    }

    @Test
    void allTheTrafficOfATableOfFourFits() {
        List<WireClient> seats =
                Stream.of("Anne", "Ben", "Cleo", "Dan").map(server::guest).toList();
        String room = seats.get(0).create("'game':'spades','seat':0,'options':{'target':1}");
        seats.subList(1, 4).forEach(client -> client.join(room));

        JsonNode update = seats.get(0).update(room, 0);
        while (!update.has("result")) {
            WireClient mover = seats.get(update.at("/toMove/0").intValue());
            JsonNode legal = mover.update(room, update.path("seq").intValue()).path("legal");
            update = mover.move(room, legal.path(Math.min(2, legal.size() - 1)).toString());
        }

        assertTrafficFits("spades", seats.toArray(WireClient[]::new));
    }

    @Test
    void allTheTrafficOfASharedWorldFits() {
        WireClient anne = server.guest("Anne");
        anne.expect("queued", "{'type':'queue','game':'life','options':{'width':12}}");
        String room = TestServer.code(anne.last("update"));
        for (String move : List.of(
                "'set','cells':[[1,2]],'alive':true",
                "'randomize','density':1",
                "'load','pattern':'bo$2bo$3o!'",
                "'step'",
                "'run','perSecond':2",
                "'pause'",
                "'reset'",
                "'clear'")) {
            anne.move(room, "{'kind':%s}", move);
        }
        anne.expect("ok", "{'type':'leave','room':'%s'}", room);

        assertTrafficFits("life", anne);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            client | {'type':'join','room':'A','later':1} | {'type':'join'}
            client | {'type':'join','room':'A'} | {'type':'join','room':null}
            client | {'type':'ping'} | {'type':'pong','now':1}
            client | {'type':'ping'} | {}
            client | {'type':'ping','id':'a'} | {'type':'ping','id':true}
            client | {'type':'hello','protocol':1,'name':null} | {'type':'hello','protocol':'1'}
            client | {'type':'create','game':'x','bot':'easy'} | {'type':'create','game':'x','bot':'deft'}
            client | {'type':'queue','game':'x','clock':{'initial':9}} | {'type':'queue','game':'x','clock':{}}
            client | {'type':'queue','game':'x','clock':{'perMove':9}} | {'type':'queue','game':'x','clock':{'increment':9}}
            client | {'type':'move','room':'A','move':{}} | {'type':'move','room':'A','move':'e4'}
            server | {'type':'patch','room':'A','toMove':{'0':1}} | {'type':'patch'}
            server | {'type':'ok','re':1} | {'type':'ok','re':[]}
            server | {'type':'error','code':'bad_name','message':''} | {'type':'error','code':'BadName','message':''}
            battleship.options | {'board':null} | {'board':'vast'}
            battleship.move | {'kind':'autoPlace'} | {'kind':'auto_place'}
            battleship.move | {'kind':'place','ship':'s','cells':['A1']} | {'kind':'place','ship':'s','cells':[null]}
            life-duel.move | {'kind':'kill','at':[1,2]} | {'kind':'kill','at':{'x':1,'y':2}}
            chess.event | {'kind':'moved','seat':0,'uci':'','san':''} | {'kind':'moved','seat':0.5,'uci':'','san':''}
            claim.view | {'owners':[[null,1]],'tally':{}} | {'owners':[null],'tally':{}}
            claim.view | {'owners':[],'tally':{'a':1}} | {'owners':[],'tally':{'a':'1'}}
            claim.event | {'kind':'anything'} | {}
            """)
    void aValidValueFitsAndASimilarInvalidOneDoesNot(String definition, String right, String wrong) {
        assertFits(definition, json(right));
        assertThat(definition(definition).validate(json(wrong))).isNotEmpty();
    }

    private void assertTrafficFits(String game, WireClient... clients) {
        for (WireClient client : clients) {
            assertThat(client.sent()).isNotEmpty();
            assertThat(client.settle().received("update")).isNotEmpty();
            client.sent().forEach(text -> assertMessageFits("client", game, json("%s", text)));
            client.received().forEach(message -> assertMessageFits("server", game, message));
        }
    }

    private void assertMessageFits(String side, String game, JsonNode message) {
        assertFits(side, message);
        Stream.of("options", "move", "view")
                .filter(message::has)
                .forEach(field -> assertFits(game + "." + field, message.path(field)));
        message.path("events").forEach(event -> assertFits(game + ".event", event));
        message.path("legal").forEach(move -> assertFits(game + ".move", move));
        message.path("games")
                .forEach(info -> assertFits(info.path("id").stringValue() + ".options", info.path("options")));
    }

    private void assertFits(String definition, JsonNode value) {
        assertThat(definition(definition).validate(value))
                .as("%s as %s", value, definition)
                .isEmpty();
    }

    private Schema definition(String name) {
        return definitions.computeIfAbsent(name, absent -> {
            ObjectNode schema = (ObjectNode) json("{'$ref':'#/$defs/%s'}", name);
            return registry.getSchema(schema.set("$defs", document.path("$defs")));
        });
    }
}
