package describe

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minicc"
	"minicc/test/internal/tools"
)

var (
	everyHeader = flag.Bool("every-header", false, "check all the headers of libc and Linux, and not a sample")
	seed        = flag.Uint64("seed", 1, "the seed of the sample")
	sdk         = flag.String("sdk", "", "the directory that scripts/macos-sdk has made")
)

const sampleSize, groupSize = 24, 12

const commonHeaders = `/usr/include/zlib.h /usr/include/sqlite3.h stdio.h signal.h math.h complex.h netinet/tcp.h
	testdata/corners.h`

// prelude is for the headers that do not include all that they need.
const prelude = "#include <stddef.h>\n#include <stdint.h>\n#include <stdbool.h>\n#include <sys/types.h>\n" +
	"#include <sys/socket.h>\n#include <sys/time.h>\n#include <stdio.h>\n"

// systemHeaders lists those of libc and Linux, as #include names them.
func systemHeaders(t *testing.T, machine tools.Machine) (headers []string) {
	suffix := ""
	if !machine.IsNative() {
		suffix = "-" + strings.NewReplacer("x86_64", "amd64", "aarch64", "arm64").Replace(string(machine)) + "-cross"
	}
	files := tools.Run(t, "dpkg", "--listfiles", "libc6-dev"+suffix, "linux-libc-dev"+suffix)
	pattern := regexp.MustCompile(`(?m)/include/(?:` + string(machine) + `-linux-gnu/)?(.*\.h)$`)
	for _, match := range pattern.FindAllStringSubmatch(files, -1) {
		if !strings.Contains(match[1], "-linux-") && !strings.HasPrefix(match[1], "bits/") {
			headers = append(headers, match[1])
		}
	}
	slices.Sort(headers)
	return headers
}

// sdkHeaders lists those of macOS.
func sdkHeaders(t *testing.T) []string {
	found := tools.Run(t, "find", filepath.Join(*sdk, "usr/include"), "-name", "*.h", "-printf", "%P\n")
	return slices.Sorted(strings.FieldsSeq(found))
}

// A survey checks each declaration of one target once.
type survey struct {
	triple   string
	sysroot  string
	seen     map[identity]bool
	complete map[identity]bool // every record that has been described
}

func TestClangAgreesWithEveryFigure(t *testing.T) {
	for _, triple := range []string{
		"x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu", "x86_64-apple-macos13", "arm64-apple-macos13",
	} {
		t.Run(triple, func(t *testing.T) {
			t.Parallel()
			s := survey{triple: triple, seen: map[identity]bool{}, complete: map[identity]bool{}}
			common := strings.Fields(commonHeaders)
			var headers []string
			switch machine, isLinux := strings.CutSuffix(triple, "-linux-gnu"); {
			case isLinux:
				headers, common = systemHeaders(t, tools.Machine(machine)), append(common, "linux/perf_event.h")
			case *sdk == "":
				t.Skip("run make test-describe, which unpacks an SDK")
			default:
				headers, s.sysroot = sdkHeaders(t), *sdk
			}
			if !s.check(t, "", common...) {
				t.Fatal("the common headers do not compile")
			}
			if !*everyHeader {
				random := rand.New(rand.NewPCG(*seed, 0))
				random.Shuffle(len(headers), func(i, j int) { headers[i], headers[j] = headers[j], headers[i] })
				headers = headers[:sampleSize]
			}
			// A group needs only one run of clang, but one header may hide a part of another.
			for group := range slices.Chunk(headers, groupSize) {
				s.check(t, "", group...)
			}
			var refused []string
			for _, header := range headers {
				if !s.check(t, "", header) && !s.check(t, prelude, header) {
					refused = append(refused, header)
				}
			}
			s.report(t, len(headers), refused)
		})
	}
}

func (s *survey) report(t *testing.T, headers int, refused []string) {
	counts := map[string]int{}
	for id := range s.seen {
		counts[id.what]++
	}
	t.Logf("%d headers: %v; these do not compile: %v", headers, counts, refused)
	for id := range s.complete {
		if !s.seen[id] {
			t.Errorf("%s:%d: no assertion reaches this record", id.file, id.line)
		}
	}
	for _, header := range refused {
		if _, err := s.clang(includes(prelude, header), "-fsyntax-only"); err == nil {
			t.Errorf("only clang compiles %s", header)
		}
	}
}

func includes(first string, headers ...string) string {
	return "#define _GNU_SOURCE\n" + first + "#include \"" + strings.Join(headers, "\"\n#include \"") + "\"\n"
}

// check reports whether minicc compiles the headers.
func (s *survey) check(t *testing.T, first string, headers ...string) bool {
	options, text := minicc.DefaultOptions(), includes(first, headers...)
	options.Target = s.triple
	options.Sysroot = s.sysroot
	unit, result, err := minicc.Describe(t.Context(), minicc.Source{Name: "all.c", Text: []byte(text)}, &options)
	if result.Stack != nil {
		t.Fatalf("%v: %v\n%s", headers, result.Diagnostics, result.Stack)
	}
	if err != nil {
		return false
	}
	var described bytes.Buffer
	a := assertions{seen: s.seen}
	if err := unit.WriteJSON(&described); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(described.Bytes(), &a.document); err != nil {
		t.Fatalf("%v: %v", headers, err)
	}
	for _, r := range a.Records {
		if r.Complete && r.File != "" && !strings.HasPrefix(r.File, "<") {
			s.complete[identity{"record", r.Name, r.File, r.Line}] = true
		}
	}
	checks, flags := a.all(), []string{"-fsyntax-only"}
	if checks == "" {
		return true
	}
	if a.hasBitFields {
		flags = []string{"-O1", "-U__OPTIMIZE__", "-D__NO_INLINE__", "-S", "-o", "-"}
	}
	if messages, err := s.clang(text+checks, flags...); err != nil {
		t.Errorf("%v: %v\n%.3000s", headers, err, messages)
	}
	return true
}

func (s *survey) clang(text string, flags ...string) (messages string, err error) {
	var stderr strings.Builder
	flags = append(flags, "--target="+s.triple, "--sysroot="+s.sysroot)
	command := exec.Command("clang-22", append(flags, "-fblocks", "-w", "-xc", "-")...)
	command.Stdin, command.Stderr = strings.NewReader(text), &stderr
	err = command.Run()
	return stderr.String(), err
}
