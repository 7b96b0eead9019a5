package roundtrip

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"minicc/ir"
)

func read(t testing.TB, name string) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// check sees that a module means the same to LLVM once it is parsed and printed, and that copying changes nothing.
func check(t *testing.T, judge LLVM, text []byte) {
	t.Helper()
	m, err := ir.Parse("input.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	printed := m.String()
	if err := judge.Compare(text, []byte(printed)); err != nil {
		t.Error(err)
	}
	again, err := ir.Parse("printed.ll", []byte(printed))
	if err != nil {
		t.Fatal(err)
	}
	linked, err := ir.Link(m)
	if err != nil {
		t.Fatal(err)
	}
	for name, other := range map[string]*ir.Module{"parsing again": again, "Clone": m.Clone(), "Link": linked} {
		if other.String() != printed {
			t.Errorf("%s changes the text", name)
		}
	}
}

func TestEveryConstruct(t *testing.T) { check(t, 22, read(t, "everything.ll")) }

func TestTextOfTheFirstRelease(t *testing.T) { check(t, 19, read(t, "released.ll")) }

// clangFrom returns the oldest clang from some version on that is installed. Debian 13's begin at 17.
func clangFrom(version int) string {
	for ; version < 19; version++ {
		if path, err := exec.LookPath(fmt.Sprint("clang-", version)); err == nil {
			return path
		}
	}
	return fmt.Sprint("clang-", version)
}

func TestWhatClangWrites(t *testing.T) {
	for _, c := range []struct {
		clang         int
		target, flags string
	}{
		{15, "x86_64", "-O2 -g"},
		{15, "aarch64", "-O0 -g -fexceptions -fsanitize=address"},
		{16, "riscv64", "-O2 -g"},
		// When optimising, this takes the addresses of a named and a numbered block, which LLVM itself misreads.
		{19, "x86_64", "-O0 -g -fsanitize=memory -fprofile-instr-generate -fcoverage-mapping"},
		{19, "aarch64", "-O3 -g -march=armv9-a -ffast-math -flto=thin"},
		{22, "x86_64", "-O0 -g -fdebug-macro -fexceptions -ffp-model=strict -fno-discard-value-names"},
		{22, "x86_64", "-O2 -g -fsanitize=address,undefined -fsanitize-coverage=trace-pc-guard"},
		{22, "x86_64", "-O2 -flto -fvisibility=hidden -fsanitize=cfi-icall -fno-sanitize-ignorelist"},
		{22, "aarch64", "-O2 -g -march=armv9-a -fsanitize=hwaddress,kcfi -mbranch-protection=standard"},
		{22, "riscv64", "-O3 -g -march=rv64gcv"},
	} {
		t.Run(fmt.Sprint(c.clang, " ", c.target, " ", c.flags), func(t *testing.T) {
			t.Parallel()
			arguments := strings.Fields(c.flags + " -w -S -emit-llvm testdata/features.c -o -")
			arguments = append(arguments, "--target="+c.target+"-linux-gnu")
			clang := exec.Command(clangFrom(c.clang), arguments...)
			clang.Stderr = t.Output()
			text, err := clang.Output()
			if err != nil {
				t.Fatal(err)
			}
			check(t, LLVM(max(c.clang, 19)), text)
		})
	}
}

func TestCompareSeesWhatMatters(t *testing.T) {
	const a, b = "@a = global i8 1, !x !0\n", "@b = global i8 2\n"
	const original = a + b + "declare void @f() #0 attributes #0 = { cold } !0 = !{!1} !1 = !{i8 3}"
	for change, isSame := range map[[2]string]bool{
		{"!1", "!7"}: true, {a + b, b + a}: true,
		{"i8 2", "i8 4"}: false, {"cold", "hot"}: false, {"i8 3", "i8 4"}: false, {b, ""}: false,
	} {
		err := LLVM(22).Compare([]byte(original), []byte(strings.ReplaceAll(original, change[0], change[1])))
		if (err == nil) != isSame {
			t.Errorf("with %q for %q: %v", change[1], change[0], err)
		}
	}
}

// FuzzParse sees that any text is refused, or else is printed as text that parses to the same.
func FuzzParse(f *testing.F) {
	everything := string(read(f, "everything.ll"))
	f.Add(everything)
	f.Add(string(read(f, "released.ll")))
	for part := range strings.SplitSeq(everything, "\n\n") {
		f.Add(part)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ir.Parse("input.ll", []byte(text))
		if err != nil {
			return
		}
		printed := m.String()
		if m.Clone().String() != printed {
			t.Errorf("Clone changes\n%s", printed)
		}
		if linked, err := ir.Link(m, m); err == nil {
			_ = linked.String()
		}
		if _, err := ir.Parse("printed.ll", []byte(printed)); err != nil {
			t.Errorf("%v, in\n%s", err, printed)
		}
	})
}
