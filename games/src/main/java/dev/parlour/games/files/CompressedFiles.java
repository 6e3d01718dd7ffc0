package dev.parlour.games.files;

import java.util.regex.Pattern;

/** Recognises a compressed file, so that a reader can say so and need not report a fault in its first line. */
public final class CompressedFiles {
    /** How gzip, zip, bzip2, xz, Zstandard and 7z files begin. A dot stands for a byte that is not ASCII. */
    private static final Pattern SIGNATURES = Pattern.compile(
            "(?s)\\x1F.\\x08|PK\\x03\\x04|BZh\\d1AY&SY|.7zXZ\\x00|\\([^\\x00-\\x7F]/[^\\x00-\\x7F]|7z..'\\x1C");

    private CompressedFiles() {}

    /** Says whether a file that begins so, read as Latin-1 or as UTF-8, is compressed. */
    public static boolean beginWith(CharSequence start) {
        return SIGNATURES.matcher(start).lookingAt();
    }
}
