/** A loaded model: its nodes and animations, its pieces, and posing them. */
@NullMarked
package rgame.assets.model.scene;

import org.jspecify.annotations.NullMarked;
