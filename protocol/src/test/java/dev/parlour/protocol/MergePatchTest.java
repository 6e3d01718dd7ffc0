package dev.parlour.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
            {'a':1,'b':{'c':2,'d':3}}   | {'b':{'c':2,'d':4}}         | {'b':{'d':4},'a':null}
            {'a':['first','second']}    | {'a':['first','2nd','3rd']} | {'a':['first','2nd','3rd']}
            {'a':['first','second']}    | {'a':['first','second',3]}  | {'a':{'2':3}}
            {'a':[['first','b'],['c']]} | {'a':[['first','x'],['c']]} | {'a':{'0':{'1':'x'}}}
            {'a':['first','second',3]}  | {'a':['first','second']}    | {'a':['first','second']}
            {'a':['first','second',3]}  | {'a':['first',null,3]}      | {'a':['first',null,3]}
            {'a':['first',{'b':1}]}     | {'a':['first',{'b':null}]}  | {'a':['first',{'b':null}]}
            {'a':{'0':1,'1':2}}         | {'a':{'1':2,'2':3}}         | {'a':{'2':3,'0':null}}
            {'a':{'0':1}}               | {'a':[1]}                   | {'a':[1]}
            {'a':1}                     | {'a':{}}                    | {'a':{}}
            """)
    void aPatchSaysOnlyWhatDiffers(String before, String after, String patch) {
        assertThat(MergePatch.diff(json(before), json(after))).isEqualTo(json(patch));
        assertThat(MergePatch.apply(json(before), json(patch))).isEqualTo(json(after));
        assertThat(MergePatch.length(json(after))).isEqualTo(after.length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'a':null}", "{'a':[1],'b':{'c':null}}", "{'a':{'0':1}}"})
    void noPatchMakesAMemberNullOrAnArrayAnObject(String after) {
        assertThat(MergePatch.diff(json("{'a':[1]}"), json(after))).isNull();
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
