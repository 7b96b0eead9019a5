// Package macos tests the targets for macOS without a Mac. `make test-macos` runs it.
package macos

import (
	"flag"
	"testing"

	"minicc/test/internal/tools"
)

var (
	sdk    = flag.String("sdk", "", "the directory that scripts/macos-sdk has made")
	isLong = flag.Bool("long", false, "lay out every header alone, optimise too, and link SQLite")
)

var architectures = []string{"arm64", "x86_64"}

func triple(architecture string) string { return architecture + "-apple-macos13" }

// forEachMac gives a test the flags with which both minicc and clang compile and link against the SDK.
func forEachMac(t *testing.T, test func(t *testing.T, architecture string, flags []string)) {
	needSDK(t)
	for _, architecture := range architectures {
		t.Run(architecture, func(t *testing.T) {
			t.Parallel()
			test(t, architecture, []string{"--target=" + triple(architecture), "-isysroot", *sdk, "-w"})
		})
	}
}

func needSDK(t *testing.T) {
	if *sdk == "" {
		t.Skip("run make test-macos, which unpacks an SDK")
	}
}

// compilers returns the commands of minicc and of the clang that it is compared with.
func compilers(t *testing.T) (minicc string, clang []string) {
	needSDK(t)
	return tools.Minicc(t), []string{"clang-22", "-fuse-ld=lld", "-Qunused-arguments"}
}
