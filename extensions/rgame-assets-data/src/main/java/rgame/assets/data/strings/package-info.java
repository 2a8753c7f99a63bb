/** Reads .properties and gettext files, finds the files of a language, and fills in arguments. */
@NullMarked
package rgame.assets.data.strings;

import org.jspecify.annotations.NullMarked;
