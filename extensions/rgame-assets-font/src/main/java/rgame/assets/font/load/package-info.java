/** The loader, and the facts that it gives to tools. */
@NullMarked
package rgame.assets.font.load;

import org.jspecify.annotations.NullMarked;
