// Package verify compares ir.Module.Verify with LLVM's parser and verifier.
package verify

import (
	"context"
	_ "embed"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"minicc/ir"
)

//go:embed testdata/sound.ll
var sound string

// llvmComplaint returns what LLVM says against a module, or "". It only warns of bad debug information,
// and on a few malformed modules it crashes or never ends; all those count.
func llvmComplaint(t *testing.T, text string) string {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, "llvm-as-22", "-disable-output", "-")
	command.Stdin = strings.NewReader(text)
	command.Env = append(command.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	output, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	if err != nil {
		return fmt.Sprint(string(output), err)
	}
	return string(output)
}

// complaint returns what Verify says against a module, or "".
func complaint(t *testing.T, m *ir.Module) string {
	t.Helper()
	err := m.Verify()
	if err == nil {
		return ""
	}
	if strings.Contains(err.Error(), "it cannot be read") {
		t.Errorf("Verify had to recover: %v", err)
	}
	return err.Error()
}

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}
