/** BMFont in its text, XML, binary and JSON forms, and the JSON of msdf-atlas-gen. */
@NullMarked
package rgame.assets.font.bitmap;

import org.jspecify.annotations.NullMarked;
