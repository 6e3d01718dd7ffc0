package dev.parlour.server.store;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.SpoofChecker;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * What a name looks like, by the skeletons of Unicode's UTS #39. Two names look alike if either skeleton is the same.
 * One would not do: a capital I looks like a small L, so ignoring case after that would make Ian and Lan one name, and
 * ignoring it before would miss a Cyrillic capital whose small letter looks like no Latin one.
 *
 * @param written the skeleton of the name as it is written
 * @param folded that of the name in small letters
 */
record NameSkeleton(String written, String folded) {
    private static final SpoofChecker CHECKER = new SpoofChecker.Builder().build();
    private static final Pattern BLANKS = Pattern.compile("[ " + PlayerStore.BLANK_SYMBOLS + "]+");

    static NameSkeleton of(String name) {
        StringBuilder shown = new StringBuilder();
        Normalizer.normalize(name, Normalizer.Form.NFKC)
                .codePoints()
                .filter(point -> !UCharacter.hasBinaryProperty(point, UProperty.DEFAULT_IGNORABLE_CODE_POINT))
                .forEach(shown::appendCodePoint);
        String normalised = BLANKS.matcher(shown).replaceAll(" ").strip();
        // A skeleton may have capitals of its own, such as the O for a zero, so it is folded again.
        return new NameSkeleton(
                CHECKER.getSkeleton(normalised), PlayerStore.key(CHECKER.getSkeleton(PlayerStore.key(normalised))));
    }

    boolean looksLike(NameSkeleton other) {
        return written.equals(other.written) || folded.equals(other.folded);
    }
}
