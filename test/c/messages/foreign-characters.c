// What a word processor or a web page leaves in a file gets a message that names it.
// DEFINE: %{check} = not %minicc -fsyntax-only -Werror -x c - 2>&1 | FileCheck %s --check-prefix

// RUN: /usr/bin/printf 'char *s = \342\200\234hi\342\200\235;' | %{check}=DOUBLE
// DOUBLE: <stdin>:1:11: error: curly quote “ (U+201C) in program: write a straight "
// RUN: /usr/bin/printf 'char c = \342\200\230a\342\200\231;' | %{check}=SINGLE
// SINGLE: <stdin>:1:10: error: curly quote ‘ (U+2018) in program: write a straight '
// RUN: /usr/bin/printf '#include \342\200\234a.h\342\200\235' | %{check}=INCLUDE
// INCLUDE: <stdin>:1:10: fatal error: curly quote “
// RUN: /usr/bin/printf '#if A == \342\200\230a\342\200\231\n#endif' | %{check}=SINGLE
// RUN: /usr/bin/printf 'char *s = \223hi\224;' | %{check}=WINDOWS
// WINDOWS: <stdin>:1:11: error: stray byte 0x93 in program, a curly quote in Windows-1252

// RUN: /usr/bin/printf 'int a = 2 \342\200\223 1;' | %{check}=DASH
// DASH: <stdin>:1:11: error: typographic dash

// RUN: /usr/bin/printf 'int\302\240a;' | %{check}=SPACE
// SPACE:      <stdin>:1:4: error: non-breaking or other Unicode space
// SPACE-NEXT: int<U+00A0>a;
// RUN: /usr/bin/printf 'int\240a;' | %{check}=LATIN
// LATIN: <stdin>:1:4: error: stray byte 0xA0 in program, a non-breaking space in Latin-1

// RUN: /usr/bin/printf 'int a;\n\357\273\277int b;' | %{check}=MARK
// MARK: <stdin>:2:1: error: this invisible character, such as a byte-order mark
// RUN: /usr/bin/printf 'int a\342\200\213 = 1;' | %{check}=INVISIBLE
// INVISIBLE: <stdin>:1:6: error: this invisible character{{.*}} [-Wunicode-zero-width]
// RUN: /usr/bin/printf 'int a\342\200\216 = 1;' | %{check}=DIRECTION
// DIRECTION: <stdin>:1:6: error: invisible character U+200E in program
// RUN: /usr/bin/printf 'int a\357\274\233' | %{check}=WIDE
// WIDE: <stdin>:1:6: error: this character only looks like ASCII punctuation{{.*}} [-Wunicode-homoglyph]

// RUN: /usr/bin/printf '\033[32mint a;' | %{check}=COLOUR
// COLOUR: <stdin>:1:1: error: escape character (U+001B) in program

// RUN: echo 'int a;' | iconv -t UTF-16 | %{check}=UTF16
// RUN: echo 'int a;' | iconv -t UTF-16LE | %{check}=UTF16
// RUN: echo 'int a;' | iconv -t UTF-16BE | %{check}=UTF16
// UTF16: <stdin>:1:1: fatal error: this file is encoded as UTF-16: save it as UTF-8
// RUN: echo 'int a;' | iconv -t UTF-32 | %{check}=UTF32
// RUN: echo 'int a;' | iconv -t UTF-32BE | %{check}=UTF32
// UTF32: <stdin>:1:1: fatal error: this file is encoded as UTF-32: save it as UTF-8
