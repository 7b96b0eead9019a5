/* For assembly that is built with -fcf-protection: the mark that an indirect branch may land on,
 * and the note without which the linker would turn the protection off for the whole program. */
#ifndef __CET_H
#define __CET_H

#ifdef __ASSEMBLER__

#if defined __CET__ && (__CET__ & 1)
#define _CET_ENDBR endbr64
#else
#define _CET_ENDBR
#endif

#ifdef __CET__
.pushsection .note.gnu.property, "a"
.balign 8
.long 4, 16, 5 /* the sizes of the name and the property, and NT_GNU_PROPERTY_TYPE_0 */
.asciz "GNU"
.long 0xc0000002, 4, __CET__, 0 /* GNU_PROPERTY_X86_FEATURE_1_AND, its size, its bits, and padding */
.popsection
#endif

#endif
#endif
