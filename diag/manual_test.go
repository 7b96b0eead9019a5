package diag

import (
	"os"
	"strings"
	"testing"
)

func TestManualListsEveryWarning(t *testing.T) {
	manual, err := os.ReadFile("../docs/diagnostics.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range catalogue {
		if !strings.Contains(string(manual), "`"+warning.name+"`") {
			t.Errorf("docs/diagnostics.md lacks %s", warning.name)
		}
	}
}
