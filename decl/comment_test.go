package decl_test

import (
	"io"
	"strings"
	"testing"

	"minicc/decl"
)

// commentOfX returns the comment of whatever is named x.
func commentOfX(t *testing.T, unit *decl.Unit) string {
	var all []decl.Declaration
	for v := range unit.Variables() {
		all = append(all, v.Declaration)
	}
	for f := range unit.Functions() {
		all = append(all, f.Declaration)
	}
	for m := range unit.Macros() {
		all = append(all, m.Declaration)
	}
	for r := range unit.Records() {
		all = append(all, r.Declaration)
		for m := range r.Members() {
			all = append(all, m.Declaration)
		}
	}
	for e := range unit.Enums() {
		for constant := range e.Enumerators() {
			all = append(all, constant.Declaration)
		}
	}
	for _, d := range all {
		if d.Name() == "x" {
			return d.Comment()
		}
	}
	t.Fatal("there is no x")
	return ""
}

// In each text, the comment of x is the one that says "mine".
func TestACommentGoesToItsOwner(t *testing.T) {
	for _, text := range []string{
		"/* f */\nstruct x *f(void);",
		"/* f */\nvoid f(struct x *);",
		"void f(struct x *); /* f */",
		"/* f */\nvoid f(struct x { int i; } *); /* f */",
		"/* mine */\nstruct x;",
		"struct x; /* mine */",
		"/* mine */\ntypedef struct x *handle;",
		"/* f */\ntypedef struct x *f(void);",
		"struct s {\n/* p */\nstruct x *p;\n};",
		"struct x { int i; }; /* mine */",
		"struct x { /* brace */\nint i; };",
		"#define D(n) int n(void);\n/* f */\nD(f)\nint x;",
		"#define D(n) int n(void);\nD(x)\nint y; /* y */",
		"#define HEAD int count;\nstruct s {\n/* head */\nHEAD\nint x;\n};",
		"#define LIST a, b,\nenum {\n/* list */\nLIST\nx\n};",
		"#define API\n/* mine */\nAPI\nint x(void);",
		"/* a */\nint a,\n/* mine */\nx;",
		"/* mine */\nint a, x;",
		"struct s {\n/* mine */\nint (*a)(int, int), *x;\n};",
		"int x, /* mine */\nb; /* b */",
		"int a, /* a */\nx; /* mine */",
		"struct s { int (*f)(int a /* a */), x; };",
		"struct s {\n/* mine */\nstruct in { int i; } x;\n};",
		"struct s {\n/* mine */\nstruct { int i; } *x;\n};",
		"struct s {\n/* a */\nstruct in { int i; } a;\nstruct in x;\n};",
		"int x(int a, /* a */\n int b); /* mine */",
		"int x(int a /* a */\n);",
		"struct s { int (*x)(int a,\n int b); /* mine */\n};",
		"int x[] = {1, 2}; /* mine */",
		"char x = ';'; /* mine */",
		"int x(void) { return 0; } /* mine */",
		"int x(void) { return 0; } int y; /* y */",
		"enum { x = ',', /* mine */\n};",
		"#define F(a, b) a\nenum { x = F(1, 2), /* mine */\n};",
		"enum { x, y, /* y */\n};",
		"enum { x }; /* enum */",
		"#define x \\\n 3 /* mine */",
		"#define x (1 /* mine */\nint y; /* y */",
		"#define x 1 /* one */ + 2",
		"#define y 1\n/* mine */\n%:define x 2",
		"int y; /* y *\\\n/\nint x; /* mine */",
		"/\\\n* // */ int x; /* mine */",
		"#if 0\n1'000 /* it's\n// */\n#endif\nint x; /* mine */",
	} {
		want := ""
		if strings.Contains(text, "/* mine */") {
			want = "/* mine */"
		}
		if strings.HasPrefix(text, "/\\") {
			want = "/\\\n* // */"
		}
		for _, ending := range []string{"\n", "\r\n"} {
			unit := describe(t, "x86_64-linux", strings.ReplaceAll(text, "\n", ending), nil)
			expect(t, text, commentOfX(t, unit), strings.ReplaceAll(want, "\n", ending))
		}
	}
}

func TestCommentsSideBySideAreOne(t *testing.T) {
	for _, text := range []string{"/* a */ /* b */\nint x;", "int x; /* a */ /* b */"} {
		expect(t, text, commentOfX(t, describe(t, "x86_64-linux", text, nil)), "/* a */ /* b */")
	}
}

func TestAFileMayEndInAnyPartOfAComment(t *testing.T) {
	for _, ending := range []string{"// a\\", "// a\\\n", "#define A /\\", "#define A /", "//"} {
		if err := describe(t, "x86_64-linux", "int x;"+"\n"+ending, nil).WriteJSON(io.Discard); err != nil {
			t.Error(err)
		}
	}
}
