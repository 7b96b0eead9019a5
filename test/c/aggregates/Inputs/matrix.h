// Every source of an aggregate value, sent to every destination. The includer
// defines the type T and INITIALIZER(n), a braced list whose members depend on
// n, and EQUALS(value, n), which tests them all.
#include "../../Inputs/check.h"
#include <stdarg.h>

struct holder { char before; T member; };
union overlay { T member; char other; };

static T global = INITIALIZER(1);
static int evaluations;
static volatile int yes = 1, no = 0;

static T make(int n) { return (T)INITIALIZER(n); }
static T identity(T value) { return value; }
static struct holder make_holder(int n) { return (struct holder){0, INITIALIZER(n)}; }
static T (*make_pointer)(int) = make;
static T (^make_block)(int) = ^(int n) { return make(n); };
static int once(int n) { return evaluations++, n; }

static int take(int n, T value) { return EQUALS(value, n); }
static int take_variadic(int n, ...) {
  va_list rest;
  va_start(rest, n);
  T value = va_arg(rest, T);
  va_end(rest);
  return EQUALS(value, n);
}

// Each source has the value 1, and calls once exactly once.
#define LOCALS \
  T local = INITIALIZER(1), other = INITIALIZER(7), spare = INITIALIZER(8); \
  T array[2] = {INITIALIZER(9), INITIALIZER(1)}, *pointer = &local; \
  const T constant = INITIALIZER(1); \
  volatile T changing = INITIALIZER(1); \
  __block T shared = INITIALIZER(1); \
  struct holder holder = {0, INITIALIZER(1)};

#define SOURCES(X) \
  X(variable, (once(0), local)) \
  X(global, (once(0), global)) \
  X(constant, (once(0), constant)) \
  X(volatile, *(&changing + once(0))) \
  X(shared, (once(0), shared)) \
  X(member, (&holder)[once(0)].member) \
  X(arrow, (&holder + once(0))->member) \
  X(member_of_call, make_holder(once(1)).member) \
  X(subscript, array[once(1)]) \
  X(dereference, *(pointer + once(0))) \
  X(call, make(once(1))) \
  X(nested_call, identity(identity(make(once(1))))) \
  X(pointer_call, make_pointer(once(1))) \
  X(block_call, make_block(once(1))) \
  X(capture, ^{ return once(0), local; }()) \
  X(assignment, (other = array[once(1)])) \
  X(chained_assignment, (other = spare = make(once(1)))) \
  X(comma, (make(5), make(once(1)))) \
  X(conditional_true, (once(yes) ? local : make(once(5)))) \
  X(conditional_false, (no ? make(once(5)) : make(once(1)))) \
  X(conditional_constant, (0 ? make(once(5)) : array[once(1)])) \
  X(conditional_nested, (no ? other : yes ? no ? spare : make(once(1)) : other)) \
  X(conditional_member, (once(no) ? make_holder(5) : holder).member) \
  X(omitted_operand, *((pointer + once(0)) ?: &other)) \
  X(compound_literal, (once(0), (T)INITIALIZER(1))) \
  X(computed_literal, ((struct holder){once(0), INITIALIZER(yes)}).member) \
  X(literal_element, ((T[]){other, local})[once(1)]) \
  X(statement_expression, ({ T inner = make(once(1)); inner; })) \
  X(statement_expression_call, ({ int n = once(1); make(n); })) \
  X(va_arg, (once(0), va_arg(rest, T))) \
  X(generic, _Generic(local, T: make(once(1)), default: once(5))) \
  X(choose, __builtin_choose_expr(sizeof(T) > 0, make(once(1)), once(5))) \
  X(union_cast, ((union overlay)make(once(1))).member) \
  X(own_type_cast, (T)make(once(1))) \
  X(extension, __extension__(make(once(1))))

#define STEP(...) { \
    va_start(rest, unused); \
    evaluations = 0, current_step = #__VA_ARGS__; \
    other = spare = make(7); \
    __VA_ARGS__; \
    HOLDS(evaluations == 1); \
    va_end(rest); \
  }

#define DEFINE(name, ...) \
  static T return_##name(int unused, ...) { \
    LOCALS \
    va_list rest; \
    va_start(rest, unused); \
    return __VA_ARGS__; \
  } \
  static void from_##name(int unused, ...) { \
    LOCALS \
    va_list rest; \
    current_source = #name; \
    STEP(T x = __VA_ARGS__; HOLDS(EQUALS(x, 1))) \
    STEP(const volatile T x = __VA_ARGS__; HOLDS(EQUALS(x, 1))) \
    STEP(__block T x = __VA_ARGS__; HOLDS(EQUALS(x, 1))) \
    STEP(struct holder x = {2, __VA_ARGS__}; HOLDS(x.before == 2 && EQUALS(x.member, 1))) \
    STEP(T x[3] = {[1] = __VA_ARGS__}; HOLDS(EQUALS(x[1], 1))) \
    STEP(T x = make(3); x = __VA_ARGS__; HOLDS(EQUALS(x, 1))) \
    STEP(T x, y; x = y = __VA_ARGS__; HOLDS(EQUALS(x, 1) && EQUALS(y, 1))) \
    STEP(volatile T x; x = __VA_ARGS__; HOLDS(EQUALS(x, 1))) \
    STEP(__block T x; x = __VA_ARGS__; HOLDS(EQUALS(x, 1))) \
    STEP(struct holder x, *p = &x; p->member = __VA_ARGS__; HOLDS(EQUALS(x.member, 1))) \
    STEP(local = __VA_ARGS__; HOLDS(EQUALS(local, 1))) \
    STEP(HOLDS(take(1, __VA_ARGS__))) \
    STEP(HOLDS(take_variadic(1, __VA_ARGS__))) \
    STEP(HOLDS(^(T x) { return EQUALS(x, 1); }(__VA_ARGS__))) \
    STEP(T x = return_##name(0, global); HOLDS(EQUALS(x, 1))) \
    STEP(HOLDS((__VA_ARGS__).LAST == global.LAST)) \
    STEP(__VA_ARGS__) \
    STEP((void)(__VA_ARGS__)) \
    STEP(for (__VA_ARGS__; no;) {}) \
    STEP(once(sizeof(__VA_ARGS__))) \
  }

static const char *current_source, *current_step;
#define HOLDS(...) expect(__VA_ARGS__, current_source, __LINE__, current_step)
#define CALL(name, ...) from_##name(0, global);

SOURCES(DEFINE)

int main(void) { SOURCES(CALL) }
