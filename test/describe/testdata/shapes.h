typedef void (*early)(struct point *); // not the one below
enum { POINTER, CFUNCTYPE, bytes, hasattr };
struct point { double x, y; };
struct mixed { int count; float weight; double total; };
struct triple { float v[3]; };
struct label { char text[6]; short size; };
struct matrix { long cells[3][3]; };
typedef struct { struct point corners[2]; } box;
struct status { char tag; unsigned ready : 1; int level : 5; long long lambda; union { int i; float f; }; };
struct __attribute__((packed)) wire { char kind; int length; };
union number { long l; double d; };

struct point middle(struct point a, struct point b);
struct mixed accumulate(struct mixed m, float weight);
struct triple scale(struct triple t, float by);
struct label shout(struct label l);
struct matrix transpose(struct matrix m);
double area(box b);
void raise_status(struct status *s);
int wire_length(const struct wire *w);
union number as_number(double d);
int renamed(int) __asm__("other_name");
