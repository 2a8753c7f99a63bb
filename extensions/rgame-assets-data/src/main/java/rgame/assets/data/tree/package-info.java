/** The tree that every format is read into. Each value knows its line, so that no later error needs the parser. */
@NullMarked
package rgame.assets.data.tree;

import org.jspecify.annotations.NullMarked;
