/** Makes records of the tree. Jackson databind reads their components and annotations; the rules that guess nothing are here. */
@NullMarked
package rgame.assets.data.bind;

import org.jspecify.annotations.NullMarked;
