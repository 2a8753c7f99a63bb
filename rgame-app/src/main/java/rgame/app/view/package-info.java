/** {@code rgame view}: shows or plays an asset, or each of a folder, and follows its file. */
@NullMarked
package rgame.app.view;

import org.jspecify.annotations.NullMarked;
