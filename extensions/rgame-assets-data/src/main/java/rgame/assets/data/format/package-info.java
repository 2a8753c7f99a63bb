/** Turns each format's parser events into the tree. A library starts with the first file of its format. */
@NullMarked
package rgame.assets.data.format;

import org.jspecify.annotations.NullMarked;
