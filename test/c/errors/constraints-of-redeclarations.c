// RUN: %verify %s -w -std=gnu17
// A repeated typedef must name the same type, and other declarations must agree with the earlier ones.
typedef void Function();
typedef void Function(int);                     // error: typedef redefinition
typedef int (*Row)[];
typedef int (*Row)[3];                          // error: typedef redefinition
enum colour { RED };
typedef enum colour Colour;
typedef unsigned Colour;                        // error: typedef redefinition
int takes_one(int);
int takes_one() { return 0; }                   // error: conflicting types
_Alignas(8) extern int wider;
_Alignas(16) int wider;                         // error: different alignment
_Alignas(8) extern int unstated;
int unstated = 1;                               // error: must be specified on definition
enum fixed : int;
enum fixed { ONE };                             // error: fixed underlying type
extern int seen __attribute__((visibility("hidden")));
extern int seen __attribute__((visibility("default"))); // error: visibility does not match
