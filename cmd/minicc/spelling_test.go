package main

import (
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for line, want := range map[string]string{
		"-Ia -I b -I=c":                "--I=a --I=b --I==c",
		"a.c -lm - -l z b.o":           "--input=a.c --l=m --input=- --l=z --input=b.o",
		"-O -O2 -o -O3":                "--O= --O=2 --o=-O3",
		"-W -Wall -Wl,-z,now -Wa,-x":   "--W= --W=all --Wl,=-z,now --Wa,=-x",
		"-std=c99 --std=c11 -target t": "--std=c99 --std=c11 --target=t",
		"-MD -MMD -MFa -MT b":          "--MD= --MMD= --MF=a --MT=b",
		"-Wp,-MD,a.d,-DX -Wp,-MD":      "--MD= --MF=a.d --D=X --MD=",
		"-Xpreprocessor -DX":           "--D=X",
		"-Xlinker -Wp,x -o -Wp,y":      "--Xlinker=-Wp,x --o=-Wp,y",
		"-msse -mavx -mfpmath=sse":     "--m=sse --m=avx --m=fpmath=sse",
		"-flto -flto=thin":             "--flto= --flto=thin",
		"-c -- -c --":                  "--c= --input=-c --input=--",
	} {
		got, err := split(nil, optionTable(), strings.Fields(line))
		if err != nil || strings.Join(got.arguments, " ") != want {
			t.Errorf("split(%s) = %s, %v; want %s", line, got.arguments, err, want)
		}
	}
}

func TestNoNameIsInTheTableTwice(t *testing.T) {
	seen := map[string]bool{"input": true}
	for s := range optionTable().spellings() {
		if seen[s.key()] {
			t.Errorf("%s is in the table twice", s.name)
		}
		seen[s.key()] = true
	}
}

func TestEachNameFindsItsOwnRow(t *testing.T) {
	table := optionTable()
	for s := range table.spellings() {
		text := s.name
		if s.form&(bare|separate) == 0 {
			text += "=x"
		}
		if found, _, _ := table.longestMatch(text); found != s {
			t.Errorf("%s is taken for %s", text, found.name)
		}
	}
}

func TestSplitRun(t *testing.T) {
	for line, want := range map[string]string{
		"run a.c run":                    "a.c | run",
		"-Wall -I run run b.o a.c -O2 x": "-Wall -I run b.o a.c | -O2 x",
		"@flags run -include b.c a.c":    "@flags -include b.c a.c | ",
		"-o run a.c":                     "",
		"a.c run":                        "",
		"-- run a.c":                     "",
	} {
		compiler, program, found := splitRun(optionTable(), strings.Fields(line))
		got := strings.Join(compiler, " ") + " | " + strings.Join(program, " ")
		if found && got != want || !found && (want != "" || got != line+" | ") {
			t.Errorf("splitRun(%s) = %s, %v; want %s", line, got, found, want)
		}
	}
}

func TestResponseWords(t *testing.T) {
	for text, want := range map[string][]string{
		" \r\n":                   nil,
		"\ufeffa\r\n\tb":          {"a", "b"},
		`-D'A B'="c 'd'" "" e\ f`: {"-DA B=c 'd'", "", "e f"},
		`"a\"b\\" c\`:             {`a"b\`, `c\`},
		`"open quote`:             {"open quote"},
	} {
		if got := responseWords(text); !slices.Equal(got, want) {
			t.Errorf("responseWords(%q) = %q, want %q", text, got, want)
		}
	}
}
