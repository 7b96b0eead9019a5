package bitcode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"minicc/ir"
)

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func samples(t testing.TB) (modules []*ir.Module) {
	for _, path := range []string{"testdata/llvm15.ll", "testdata/llvm22.ll"} {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		modules = append(modules, parse(t, string(text)))
	}
	return append(modules, new(ir.Module))
}

func encode(t testing.TB, m *ir.Module) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := Write(&data, m); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func decode(t testing.TB, data []byte) *ir.Module {
	t.Helper()
	m, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// The two modules number their types, constants and metadata differently.
func TestBytesDependOnlyOnTheModule(t *testing.T) {
	for _, m := range samples(t) {
		data := encode(t, m)
		if !HasMagic(data) || !bytes.Equal(encode(t, decode(t, data)), data) {
			t.Errorf("%q changes when it is read and written again", m.SourceName)
		}
	}
}

func TestWrapperAndPadding(t *testing.T) {
	data := encode(t, samples(t)[0])
	wrapped := []byte(wrapperMagic)
	for _, word := range []int{0, 24, len(data), 7, 0} {
		wrapped = binary.LittleEndian.AppendUint32(wrapped, uint32(word))
	}
	padded := slices.Concat(data, []byte("\x00\n"))
	for _, file := range [][]byte{slices.Concat(wrapped, data, []byte("more")), padded} {
		if !HasMagic(file) || !bytes.Equal(encode(t, decode(t, file)), data) {
			t.Errorf("the file that starts with %q is not the same module", file[:4])
		}
	}
	if _, err := Read(slices.Concat(wrapped, data[:len(data)-1])); err == nil {
		t.Error("a wrapper that points outside the file is accepted")
	}
	if HasMagic([]byte("BC")) || HasMagic([]byte("; ModuleID")) {
		t.Error("text is taken for bitcode")
	}
}

func TestConstantsThatOnlyBuildersMake(t *testing.T) {
	m := new(ir.Module)
	first := m.NewVariable("numbers", m.Repeat(m.Array(3, ir.I16), m.Int(ir.I16, -2)))
	m.NewVariable("pointers", m.Repeat(m.Array(2, ir.Ptr), m.Address(first)))
	m.NewVariable("zeros", m.Repeat(m.Array(1<<30, ir.I8), ir.Zero(ir.I8)))
	m.NewVariable("odd", m.Data(m.Array(2, ir.Int(24)), []byte{1, 0, 0, 0, 255, 255, 255, 0}))
	copied := decode(t, encode(t, m))
	for name, want := range map[string]string{
		"numbers":  "[3 x i16] [i16 -2, i16 -2, i16 -2]",
		"pointers": "[2 x ptr] [ptr @numbers, ptr @numbers]",
		"zeros":    "[1073741824 x i8] zeroinitializer",
		"odd":      "[2 x i24] [i24 1, i24 -1]",
	} {
		if got := copied.ValueRef(copied.Global(name).Init).String(); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func TestWriteRefusesWhatIsNotInTheModule(t *testing.T) {
	const text = "@g = global i32 0\ndefine i32 @f() {\n%x = load i32, ptr @g\nbr label %b\nb:\nret i32 %x\n}"
	body := func(m *ir.Module) []ir.Instruction { return slices.Collect(m.Global("f").Instructions()) }
	for want, damage := range map[string]func(*ir.Module){
		`"g" is not in the module`:    func(m *ir.Module) { m.Remove(m.Global("g")) },
		"not a value of the function": func(m *ir.Module) { body(m)[0].Remove() },
		"not a block of the function": func(m *ir.Module) { body(m)[2].Block().Remove() },
		"no terminator":               func(m *ir.Module) { body(m)[1].Remove() },
		"never defined":               func(m *ir.Module) { m.CompileUnits = []ir.Metadata{m.Reserve()} },
		"no block with label 4":       func(m *ir.Module) { m.NewVariable("a", m.BlockAddress(m.Global("f"), 4)) },
		`"" is not in the module`:     func(m *ir.Module) { m.Add(&ir.Global{Type: ir.I8, Aliasee: new(ir.Global)}) },
		"null character": func(m *ir.Module) {
			m.Global("f").Attributes = m.AttributeList(m.AttributeSet(ir.StringAttribute("a\x00", "")))
		},
	} {
		m := parse(t, text)
		damage(m)
		var out bytes.Buffer
		if err := Write(&out, m); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("got %d bytes and error %v, want %q", out.Len(), err, want)
		}
	}
}

// checkInput reads any bytes. What is accepted must print, and whatever is written of it must be read again.
func checkInput(t *testing.T, data []byte) {
	m, err := Read(data)
	if err != nil {
		located, ok := errors.AsType[*Error](err)
		if !ok || located.Offset < 0 || located.Offset > int64(len(data)) {
			t.Fatalf("error %v has no offset within %d bytes", err, len(data))
		}
		return
	}
	if _, err := m.WriteTo(io.Discard); err != nil {
		t.Fatal(err)
	}
	var written bytes.Buffer
	if Write(&written, m) == nil {
		decode(t, written.Bytes())
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	data := encode(t, samples(t)[1])
	for size := range len(data) {
		if _, err := Read(data[:size]); err == nil {
			t.Fatalf("%d bytes of %d are accepted", size, len(data))
		}
	}
}

func TestFlippedBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, m := range samples(t) {
		data := encode(t, m)
		for range 1000 {
			damaged := slices.Clone(data)
			damaged[random.IntN(len(data))] ^= 1 << random.IntN(8)
			checkInput(t, damaged)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, m := range samples(f) {
		f.Add(encode(f, m))
	}
	f.Fuzz(checkInput)
}
