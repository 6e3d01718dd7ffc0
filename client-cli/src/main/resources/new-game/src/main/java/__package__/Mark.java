package __package__;

/** The move, counted from 0 at the top left. As JSON it is {@code {"kind":"mark","row":1,"column":2}}. */
public record Mark(int row, int column) {}
