/** What the readers share. */
@NullMarked
package rgame.assets.model.common;

import org.jspecify.annotations.NullMarked;
