// Block_copy does not copy a block that is in a captured structure or a __block variable.
// RUN: %verify %s
#include <Block.h>
typedef int (^Get)(void);
struct holder { Get get; };
Get kept;

Get through_structure(int n) {
  struct holder h = {^{ return n; }};
  return Block_copy(^{ return h.get(); }); // warning: returning a copy that reaches a block on the local stack through 'h'
}
void through_variable(int n) {
  __block Get inner = ^{ return n; };
  Get outer = ^{ return inner(); };
  kept = Block_copy(outer); // warning: through 'inner' is still in 'kept'
}
Get recursive(int n) {
  __block Get self;
  self = ^{ return n ? self() : 0; };
  return Block_copy(self); // warning: through 'self'
}
Get nested(int n) {
  struct holder h = {^{ return n; }};
  Get middle = ^{ return h.get(); };
  return Block_copy(^{ return middle(); }); // warning: through 'h'
}
int after_scope(int n) {
  Get copy;
  {
    struct holder h = {^{ return n; }};
    copy = Block_copy(^{ return h.get(); });
  }
  n = copy(); // warning: is used after that block's scope has ended
  Block_release(copy);
  return n;
}

Get by_name(int n) {
  Get inner = ^{ return n; };
  return Block_copy(^{ return inner(); });
}
Get copied_first(int n) {
  struct holder h = {Block_copy(^{ return n; })};
  return Block_copy(^{ return h.get(); });
}
Get global_inside(void) {
  struct holder h = {^{ return 1; }};
  return Block_copy(^{ return h.get(); });
}
Get recursive_copy(int n) {
  __block Get self;
  self = ^{ return n ? self() : 0; };
  self = Block_copy(self);
  return self;
}
int within_life(int n) {
  __block Get inner = ^{ return n; };
  Get copy = Block_copy(^{ return inner(); });
  n = copy();
  Block_release(copy);
  return n;
}
