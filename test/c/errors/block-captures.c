// RUN: %verify %s -w
struct Point { int x; int items[2]; };
struct Flexible { int count; int items[]; };

void assignments(int parameter) {
  int x = 0, *p = &x;
  struct Point point;
  ^{ x = 1; }();              // error: not assignable
  ^{ x += 1; }();             // error: not assignable
  ^{ x++; }();                // error: not assignable
  ^{ --parameter; }();        // error: not assignable
  ^{ p = 0; }();              // error: not assignable
  ^{ ^{ (x) = 1; }(); }();    // error: not assignable
  ^{ int y; ^{ y = 1; }(); }; // error: not assignable
  ^{ point.x = 1; }();        // error: not assignable
  ^{ *p = 1; int own = x; own++; }();
}

void uncapturable(int n) {
  int array[3], variable[n], (*pointer)[n];
  __builtin_va_list list;
  struct Flexible flexible;
  static int kept[3];
  ^{ return array[0]; };        // error: array type
  ^{ (void)list; };             // error: array type
  ^{ return variable[0]; };     // error: variably modified type
  ^{ return (*pointer)[0]; };   // error: variably modified type
  ^{ return flexible.count; };  // error: flexible array member
  ^{ return kept[0] + sizeof array; };
}
