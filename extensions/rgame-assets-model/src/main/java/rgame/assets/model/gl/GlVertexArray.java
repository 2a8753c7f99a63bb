package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;
import rgame.assets.model.Accessor;
import rgame.assets.model.Attribute;
import rgame.assets.model.Primitive;

/** A vertex array with a primitive's attributes at their locations, and what its draw call needs. */
final class GlVertexArray extends GlObject {
    private final int mode;
    private final int count;
    private final @Nullable Accessor indices;

    GlVertexArray(Run run, int buffer, Primitive primitive) {
        super(run, GL33C::glGenVertexArrays);
        this.mode = primitive.mode().code();
        this.indices = primitive.indices().orElse(null);
        this.count = (indices != null ? indices : primitive.positions()).count();
        run.bindVertexArray(id());
        run.bindBuffer(buffer);
        for (Attribute attribute : Attribute.values()) {
            primitive.attribute(attribute).ifPresent(accessor -> point(attribute, accessor));
        }
        if (indices != null) {
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
        }
    }

    private static void point(Attribute attribute, Accessor at) {
        int location = attribute.location();
        int type = at.component().code();
        glEnableVertexAttribArray(location);
        if (attribute.isInteger()) {
            glVertexAttribIPointer(location, at.components(), type, at.stride(), at.offset());
        } else {
            glVertexAttribPointer(location, at.components(), type, at.isNormalized(), at.stride(), at.offset());
        }
    }

    void draw(int instances) {
        glBindVertexArray(idToDraw());
        if (indices == null) {
            glDrawArraysInstanced(mode, 0, count, instances);
        } else {
            glDrawElementsInstanced(mode, count, indices.component().code(), indices.offset(), instances);
        }
    }

    @Override
    void delete(int name) {
        glDeleteVertexArrays(name);
    }
}
