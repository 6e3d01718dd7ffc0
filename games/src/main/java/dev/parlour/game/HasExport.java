package dev.parlour.game;

import dev.parlour.protocol.Replay;

/** A {@link Game} with a file format of its own, which is then served as {@code /api/replays/CODE.extension}. */
public interface HasExport {

    /** Gives the format's file extension, without the dot. */
    String extension();

    /** Gives the format's media type. The text is sent as UTF-8. */
    String mediaType();

    /** Writes a finished game. */
    String export(Replay replay);
}
