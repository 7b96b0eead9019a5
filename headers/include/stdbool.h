/* Boolean type and values (C17 7.18). In C23 the three names are keywords. */
#ifndef __STDBOOL_H
#define __STDBOOL_H

#if __STDC_VERSION__ < 202311L
#define bool _Bool
#define true 1
#define false 0
#endif
#define __bool_true_false_are_defined 1

#endif
