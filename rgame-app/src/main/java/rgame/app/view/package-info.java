/** {@code rgame view}: shows or plays one asset, and follows its file. */
@NullMarked
package rgame.app.view;

import org.jspecify.annotations.NullMarked;
