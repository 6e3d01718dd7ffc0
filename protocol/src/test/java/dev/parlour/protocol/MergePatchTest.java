package dev.parlour.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MergePatchTest {
    private static JsonNode json(String text) {
        return Payload.parse(text.replace('\'', '"')).json();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'a':1,'b':null}            | {'a':1,'b':null}            | {}
            {'a':1,'b':{'c':2000,'d':3}}| {'b':{'c':2000,'d':4}}      | {'b':{'d':4},'a':null}
            {'a':['first','second']}    | {'a':['first','2nd','3rd']} | {'a':['first','2nd','3rd']}
            {'a':['first','second']}    | {'a':['first','second',3]}  | {'a':{'2':3}}
            {'a':[['first','b'],['c']]} | {'a':[['first','x'],['c']]} | {'a':{'0':{'1':'x'}}}
            {'a':['first','second',3]}  | {'a':['first','second']}    | {'a':['first','second']}
            {'a':['first','second',3]}  | {'a':['first',null,3]}      | {'a':['first',null,3]}
            {'a':['first',{'b':1}]}     | {'a':['first',{'b':null}]}  | {'a':['first',{'b':null}]}
            {'a':{'0':1,'1':20000}}     | {'a':{'1':20000,'2':3}}     | {'a':{'2':3,'0':null}}
            {'a':{'0':1}}               | {'a':[1]}                   | {'a':[1]}
            {'a':1}                     | {'a':{}}                    | {'a':{}}
            """)
    void aPatchSaysOnlyWhatDiffers(String before, String after, String patch) {
        assertThat(json(MergePatch.diff(json(before), json(after)))).isEqualTo(json(patch));
        assertThat(MergePatch.apply(json(before), json(patch))).isEqualTo(json(after));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'a':null}", "{'a':[1],'b':{'c':null}}", "{'a':{'0':1}}"})
    void noPatchMakesAMemberNullOrAnArrayAnObject(String after) {
        assertThat(MergePatch.diff(json("{'a':[1]}"), json(after))).isNull();
    }

    @Test
    void thereIsNoPatchThatIsLongerThanTheObject() {
        assertThat(MergePatch.diff(json("{'a':1,'b':2}"), json("{'b':2}"))).isNull();
    }

    /** Its {@code equals} would hide every change. */
    record Careless(int score, @Nullable Level level, List<Payload> moves, Map<Integer, int[]> rows, String filler) {
        @Override
        public boolean equals(Object other) {
            return true;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    record Fire(String at, int power) {}

    @Test
    void recordsGiveThePatchOfTheirJsonWhicheverSideHasBeenParsed() {
        Random random = new Random(1);
        Careless before = new Careless(0, null, List.of(), Map.of(), "");
        for (int step = 0; step < 500; step++) {
            Careless after = new Careless(
                    random.nextInt(2),
                    random.nextBoolean() ? null : Level.values()[random.nextInt(2)],
                    random.ints(random.nextInt(4), 0, 2)
                            .mapToObj(power -> Payload.ofKind(new Fire("A1", power)))
                            .toList(),
                    Map.of(random.nextInt(2), new int[] {random.nextInt(2), 1_000_000, 2_000_000}),
                    "long enough to make any patch the shorter");
            JsonNode parsedBefore = json(Codec.write(before));
            JsonNode parsedAfter = json(Codec.write(after));
            JsonNode ofTrees = json(MergePatch.diff(parsedBefore, parsedAfter));

            assertThat(json(MergePatch.diff(before, after))).isEqualTo(ofTrees);
            assertThat(json(MergePatch.diff(parsedBefore, after))).isEqualTo(ofTrees);
            assertThat(json(MergePatch.diff(before, parsedAfter))).isEqualTo(ofTrees);
            assertThat(MergePatch.apply(parsedBefore, ofTrees)).isEqualTo(parsedAfter);
            before = after;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "-1", "x"})
    void anItemThatIsNeitherThereNorNextIsRefused(String number) {
        assertThatThrownBy(() -> MergePatch.apply(json("{'a':[1]}"), json("{'a':{'" + number + "':1}}")))
                .isInstanceOf(BadJsonException.class)
                .hasMessageContaining("item \"" + number + "\" of an array of 1");
    }

    @Test
    void aPatchForARoomThatWasForgottenIsRefused() {
        PatchDecoder decoder = new PatchDecoder();
        decoder.expand(json("{'type':'update','room':'A','seq':1}"));
        decoder.forget("A");
        assertThatThrownBy(() -> decoder.expand(json("{'type':'patch','room':'A','seq':2}")))
                .hasMessage("A patch for room A came before any update.");
    }
}
