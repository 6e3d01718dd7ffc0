package __package__;

/** What players choose before a game. They read the message of an exception that is thrown here. */
public record Options(int size, int lineLength) {
    public Options {
        if (size < 3 || size > 7) {
            throw new IllegalArgumentException("The size is from 3 to 7.");
        }
        if (lineLength < 3 || lineLength > size) {
            throw new IllegalArgumentException("The line's length is from 3 to the board's size.");
        }
    }
}
