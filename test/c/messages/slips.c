// RUN: %verify %s -Wall

#defien A 1 // error: invalid preprocessing directive #defien; did you mean #define?
#frobnicate // error: invalid preprocessing directive #frobnicate

#if 0
#elsif 1 // warning: #elsif is skipped; did you mean #elif?
#elseif 1 // warning: did you mean #elif?
# these words are no directive
#line 5
#endif

#define HAS_A defined(A)
#if HAS_A // warning: macro expansion producing 'defined'
#endif

#if '\q' != 'q' // warning: unknown escape sequence '\q'
#error
#endif

/* one /* two */ // warning: '/*' within block comment
/* neither of these is: //*/ /*/*/

/* warning: multi-line // comment */ // C:\temp\
int lost;
// but this one loses nothing \
// at all
