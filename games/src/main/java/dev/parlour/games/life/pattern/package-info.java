/**
 * Life's pattern files: RLE, plaintext, Life 1.05 and 1.06 in, and RLE out. Text is read as a stream, so a file of any
 * length needs no more memory than a few copies of the largest grid.
 */
@NullMarked
package dev.parlour.games.life.pattern;

import org.jspecify.annotations.NullMarked;
