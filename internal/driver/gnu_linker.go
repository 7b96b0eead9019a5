package driver

// The system's linker is given the command that clang 22 would give it, which
// takes less than half the time of asking clang. Only what is modelled here is
// linked so. An error from this file is the reason why clang must link instead.

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A linkRequest is what the flags of a link ask for.
type linkRequest struct {
	shared, static, staticPIE, relocatable, noPIE bool
	noStartFiles, noLibraries, noLibc             bool
	staticLibgcc, sharedLibgcc                    bool
	threads, exportsAll, strips, flushesToZero    bool

	linkerKind, linkerPath string // -fuse-ld and --ld-path
	prefixes               []string
	compression            string

	// These are the linker's own arguments, by where they go.
	beforeDirectories, beforeInputs, scripts []string
}

// readLinkFlags reads flags as clang spells them.
func readLinkFlags(flags []string) (*linkRequest, error) {
	r := new(linkRequest)
	for i := 0; i < len(flags); i++ {
		flag := flags[i]
		if flag == "-z" || flag == "-e" || flag == "-rpath" {
			i++
			r.beforeInputs = append(r.beforeInputs, flag, flags[i])
		} else if !r.takeSwitch(flag) && !r.takeValue(flag) {
			return nil, fmt.Errorf("only clang knows what '%s' means for a link", flag)
		}
	}
	if r.staticPIE && r.noPIE {
		return nil, errors.New("-static-pie and -no-pie contradict each other")
	}
	return r, nil
}

func (r *linkRequest) takeSwitch(flag string) (known bool) {
	switch flag {
	case "-shared":
		r.shared = true
	case "-static":
		r.static = true
	case "-static-pie":
		r.staticPIE = true
	case "-pie", "-no-pie":
		r.noPIE = flag == "-no-pie"
	case "-r":
		r.relocatable = true
		r.beforeInputs = append(r.beforeInputs, flag)
		fallthrough
	case "-nostdlib":
		r.noStartFiles = true
		r.noLibraries = true
	case "-nostartfiles":
		r.noStartFiles = true
	case "-nodefaultlibs":
		r.noLibraries = true
	case "-nolibc":
		r.noLibc = true
	case "-static-libgcc":
		r.staticLibgcc = true
	case "-shared-libgcc":
		r.sharedLibgcc = true
	case "-pthread":
		r.threads = true
	case "-rdynamic":
		r.exportsAll = true
	case "-s":
		r.strips = true
	case "-t":
		r.beforeInputs = append(r.beforeInputs, flag)
	case "-ffast-math":
		r.flushesToZero = true
	case "-gz":
		r.compression = "zlib"
	case "-gz=zlib", "-gz=zstd", "-gz=none":
		r.compression = flag[len("-gz="):]
	case "--sysroot", "": // an empty one
	case "--rtlib=libgcc", "--unwindlib=libgcc":
	case "-w", "-ffunction-sections", "-fno-function-sections", "-fdata-sections", "-fno-data-sections",
		"-ffat-lto-objects", "-fno-fat-lto-objects", "-shared-libsan", "-static-libsan", "-shared-libasan":
		// These matter only with link-time optimisation or a sanitizer.
	default:
		return false
	}
	return true
}

func (r *linkRequest) takeValue(flag string) (known bool) {
	name, value := splitFlag(flag)
	switch name {
	case "-B":
		r.prefixes = append(r.prefixes, value)
	case "-L":
		r.beforeDirectories = append(r.beforeDirectories, flag)
	case "-u":
		r.beforeDirectories = append(r.beforeDirectories, name, value)
	case "-T":
		r.scripts = append(r.scripts, name, value)
	case "-fuse-ld":
		r.linkerKind = value
	case "--ld-path":
		r.linkerPath = value
	case "-flto", "-fno-lto":
		return true // the last of these is -fno-lto
	case "--sysroot", "-O":
	default:
		return false
	}
	return value != ""
}

// splitFlag divides -Ldir and -name=value.
func splitFlag(flag string) (name, value string) {
	if len(flag) >= 2 && strings.IndexByte("BLOTu", flag[1]) >= 0 {
		return flag[:2], flag[2:]
	}
	name, value, _ = strings.Cut(flag, "=")
	return name, value
}

func (r *linkRequest) isStatic() bool { return r.static || r.staticPIE }

// isDynamicProgram reports whether the output is started by the dynamic linker.
func (r *linkRequest) isDynamicProgram() bool { return !r.isStatic() && !r.shared && !r.relocatable }

// A linkerCommand lacks only the output, which goes after the options, and the inputs, which go after opening.
type linkerCommand struct {
	path                      string
	options, opening, closing []string
}

func (c *linkerCommand) arguments(inputs []string, output string) []string {
	return slices.Concat(c.options, []string{"-o", output}, c.opening, linkerSpelling(inputs), c.closing)
}

// linkerSpelling unwraps what -Wl, and -Xlinker carry.
func linkerSpelling(inputs []string) (words []string) {
	for i := 0; i < len(inputs); i++ {
		list, isList := strings.CutPrefix(inputs[i], "-Wl,")
		if isList {
			words = append(words, strings.FieldsFunc(list, func(c rune) bool { return c == ',' })...)
			continue
		}
		if inputs[i] == "-Xlinker" {
			i++
		}
		words = append(words, inputs[i])
	}
	return words
}

// planLink returns the command for the system's linker.
func (s gnuToolchain) planLink() (*linkerCommand, error) {
	switch {
	case s.BackEnd == LLVM:
		return nil, errors.New("-fbackend=llvm asks for it")
	case s.LinkTimeOptimize:
		return nil, errors.New("-flto optimises while linking")
	case len(s.libraryFlags()) > 0:
		return nil, errors.New("the sanitizers' and profilers' libraries are clang's")
	}
	r, err := readLinkFlags(slices.Concat(s.CommonFlags, s.LinkFlags))
	if err != nil {
		return nil, err
	}
	p, err := s.findPaths(r.prefixes)
	if err != nil {
		return nil, err
	}
	r.staticLibgcc = r.staticLibgcc || p.muslDirectory() != "" // the shared one needs glibc
	path, err := s.findLinker(p, r)
	if err != nil {
		return nil, err
	}
	first, last, err := p.startFiles(r)
	if err != nil {
		return nil, err
	}
	return &linkerCommand{
		path:    path,
		options: s.linkerOptions(p, r),
		opening: slices.Concat(first, r.beforeDirectories, p.searchOptions(r), r.beforeInputs),
		closing: slices.Concat(r.defaultLibraries(), last, r.scripts),
	}, nil
}

func (s gnuToolchain) findLinker(p *gnuPaths, r *linkRequest) (string, error) {
	name := "ld"
	switch {
	case r.linkerPath != "":
		name = r.linkerPath
	case filepath.IsAbs(r.linkerKind):
		name = r.linkerKind
	case r.linkerKind != "" && r.linkerKind != "ld":
		name = "ld." + r.linkerKind
	}
	path := name
	if !strings.Contains(name, "/") {
		path = s.findProgram(p, name)
	}
	if path == "" || !isProgram(path) {
		return "", fmt.Errorf("the linker '%s' is not found", name)
	}
	if !strings.Contains(path, "/") {
		path = "./" + path
	}
	return path, nil
}

func (s gnuToolchain) linkerOptions(p *gnuPaths, r *linkRequest) (options []string) {
	add := func(wanted bool, words ...string) {
		if wanted {
			options = append(options, words...)
		}
	}
	machine := machineOf(s.platform)
	release, _ := os.ReadFile("/etc/os-release") // without one, it is no distribution in particular
	add(s.Compiler.Sysroot != "", "--sysroot="+s.Compiler.Sysroot)
	add(r.strips, "-s")
	options = slices.Concat(options, machine.byteOrder, hardeningFlags(string(release)),
		[]string{"--hash-style=gnu", "--build-id", "--eh-frame-hdr"}, machine.emulation)
	add(r.shared, "-shared")
	add(r.isStatic(), "-static")
	add(r.staticPIE, "-pie", "--no-dynamic-linker", "-z", "text")
	add(r.exportsAll && !r.isStatic() && !r.relocatable, "-export-dynamic")
	add(r.isDynamicProgram() && !r.noPIE, "-pie")
	add(r.isDynamicProgram(), "-dynamic-linker", p.dynamicLinker())
	return options
}

// startFiles returns the objects that go before and after all others.
func (p *gnuPaths) startFiles(r *linkRequest) (first, last []string, err error) {
	if r.noStartFiles {
		return nil, nil, nil
	}
	switch {
	case r.shared:
		first, last = []string{"crti.o", "crtbeginS.o"}, []string{"crtendS.o", "crtn.o"}
	case r.staticPIE:
		first, last = []string{"rcrt1.o", "crti.o", "crtbeginS.o"}, []string{"crtendS.o", "crtn.o"}
	case r.static:
		first, last = []string{"crt1.o", "crti.o", "crtbeginT.o"}, []string{"crtend.o", "crtn.o"}
	case r.noPIE:
		first, last = []string{"crt1.o", "crti.o", "crtbegin.o"}, []string{"crtend.o", "crtn.o"}
	default:
		first, last = []string{"Scrt1.o", "crti.o", "crtbeginS.o"}, []string{"crtendS.o", "crtn.o"}
	}
	const flusher = "crtfastmath.o" // only some architectures have one
	if r.flushesToZero && p.file(flusher) != "" {
		first = append(first, flusher)
	}
	for _, names := range [][]string{first, last} {
		for i, name := range names {
			names[i] = p.file(name)
			if names[i] == "" {
				return nil, nil, fmt.Errorf("the start file '%s' is not found", name)
			}
		}
	}
	return first, last, nil
}

func (p *gnuPaths) searchOptions(r *linkRequest) (options []string) {
	for _, directory := range p.libraries {
		options = append(options, "-L"+directory)
	}
	if r.compression != "" {
		options = append(options, "--compress-debug-sections="+r.compression)
	}
	if !p.platform.IsNative {
		return options
	}
	for _, directory := range filepath.SplitList(os.Getenv("LIBRARY_PATH")) {
		options = append(options, "-L"+cmp.Or(directory, "."))
	}
	return options
}

// defaultLibraries names libgcc on both sides of the C library, since each calls the other.
func (r *linkRequest) defaultLibraries() []string {
	if r.noLibraries {
		return nil
	}
	libgcc := []string{"-lgcc", "--as-needed", "-lgcc_s", "--no-as-needed"}
	if r.isStatic() || r.staticLibgcc {
		libgcc = []string{"-lgcc", "-lgcc_eh"}
	} else if r.sharedLibgcc {
		libgcc = []string{"-lgcc_s", "-lgcc"}
	}
	var libc []string
	if r.threads {
		libc = append(libc, "-lpthread")
	}
	if !r.noLibc {
		libc = append(libc, "-lc")
	}
	if r.isStatic() {
		return slices.Concat([]string{"--start-group"}, libgcc, libc, []string{"--end-group"})
	}
	return slices.Concat(libgcc, libc, libgcc)
}
