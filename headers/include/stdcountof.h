#ifndef __MINICC_STDCOUNTOF_H
#define __MINICC_STDCOUNTOF_H

#define countof _Countof

#endif
