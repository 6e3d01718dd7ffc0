/** The client's local files: saved identities and seats, a trusted certificate, and the text files that users name. */
@NullMarked
package dev.parlour.cli.local;

import org.jspecify.annotations.NullMarked;
