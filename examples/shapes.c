// Aggregates and blocks together: shapes are passed and returned by value,
// and transformations of them are blocks that outlive the calls that made them.

#include <Block.h>
#include <stdio.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    const char *name;
    enum { CIRCLE, RECTANGLE } kind;
    Point centre;
    union {
        double radius;
        Point size;
    };
} Shape;

typedef Shape (^Transform)(Shape);

static double area(Shape shape) {
    if (shape.kind == CIRCLE)
        return 3.14159265358979 * shape.radius * shape.radius;
    return shape.size.x * shape.size.y;
}

// A block literal lives on the stack. Block_copy moves it to the heap, along
// with its copy of offset.
static Transform move(Point offset) {
    return Block_copy(^(Shape shape) {
        shape.centre = (Point){shape.centre.x + offset.x, shape.centre.y + offset.y};
        return shape;
    });
}

// The copy keeps the two blocks that it captures alive.
static Transform compose(Transform first, Transform second) {
    return Block_copy(^(Shape shape) { return second(first(shape)); });
}

static void each(const Shape *shapes, size_t count, void (^visit)(Shape)) {
    for (size_t i = 0; i < count; i++)
        visit(shapes[i]);
}

int main(void) {
    const Shape shapes[] = {
        {"wheel", CIRCLE, .centre = {1, 1}, .radius = 0.5},
        {"door", RECTANGLE, .centre.x = 4, .size = {1, 2}},
        {"window", RECTANGLE, {6, 2}, .size = {1.5, 1}},
    };

    Transform right = move((Point){.x = 10});
    Transform mirrored = compose(right, ^(Shape shape) {
        shape.centre = (Point){shape.centre.y, shape.centre.x};
        return shape;
    });
    Block_release(right);

    // A __block variable is shared with the block instead of copied into it.
    __block struct {
        double area;
        Shape largest;
    } summary = {0};

    each(shapes, sizeof shapes / sizeof *shapes, ^(Shape shape) {
        Point to = mirrored(shape).centre;
        printf("%-6s moves from (%g, %g) to (%g, %g)\n", shape.name, shape.centre.x, shape.centre.y, to.x, to.y);
        summary.area += area(shape);
        if (area(shape) > area(summary.largest))
            summary.largest = shape;
    });
    Block_release(mirrored);

    printf("The total area is %.2f, and the largest shape is the %s.\n", summary.area, summary.largest.name);
    return 0;
}
