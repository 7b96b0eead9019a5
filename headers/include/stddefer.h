/* The defer statement (ISO/IEC TS 25755), which -fdefer-ts turns on. */
#ifndef __STDDEFER_H
#define __STDDEFER_H

#ifdef __STDC_DEFER_TS25755__
#define __STDC_VERSION_STDDEFER_H__ 202602L
#define defer _Defer
#endif

#endif
