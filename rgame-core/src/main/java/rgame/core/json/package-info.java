/** JSON for loaders: a tree whose errors name the member and the line. */
@NullMarked
package rgame.core.json;

import org.jspecify.annotations.NullMarked;
