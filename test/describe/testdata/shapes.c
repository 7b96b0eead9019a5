#include "shapes.h"

struct point middle(struct point a, struct point b) { return (struct point){(a.x + b.x) / 2, (a.y + b.y) / 2}; }
struct mixed accumulate(struct mixed m, float weight) { return (struct mixed){m.count + 1, weight, m.total + weight}; }
struct triple scale(struct triple t, float by) { return (struct triple){{t.v[0] * by, t.v[1] * by, t.v[2] * by}}; }

struct label shout(struct label l) {
    for (int i = 0; i < l.size; i++) l.text[i] -= 'a' - 'A';
    return l;
}

struct matrix transpose(struct matrix m) {
    struct matrix t;
    for (int i = 0; i < 9; i++) t.cells[i / 3][i % 3] = m.cells[i % 3][i / 3];
    return t;
}

double area(box b) { return (b.corners[1].x - b.corners[0].x) * (b.corners[1].y - b.corners[0].y); }
void raise_status(struct status *s) { s->ready = 1, s->level -= 3, s->lambda = s->i + s->tag; }
int wire_length(const struct wire *w) { return w->length; }
union number as_number(double d) { return (union number){.d = d}; }
int renamed(int n) { return n + 1; }
