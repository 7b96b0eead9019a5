# Every target installs the Debian packages that it needs and lacks.

GO ?= go
PREFIX ?= /usr/local
LIT ?= /usr/lib/llvm-19/build/utils/lit/lit.py
LITFLAGS ?= --succinct --verbose
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2

# urfave/cli's manual-page writer compiles regular expressions at start-up,
# which would be a tenth of the time that a small file takes.
BUILDFLAGS = -trimpath -tags urfave_cli_no_docs

# Of names that | separates, the first that the system offers is installed. Debian 13's clangs begin at 17.
CLANGS = 'clang-14|clang-17' clang-19 clang-22
BACK_END = '$(shell sed -n 's/ //g; s/^Recommends://p' packaging/control)'
LINK_PACKAGES = binutils libc6-dev 'libgcc-14-dev|libgcc-12-dev'
CROSS_PACKAGES = qemu-user \
	libc6-dev-arm64-cross binutils-aarch64-linux-gnu 'libgcc-14-dev-arm64-cross|libgcc-12-dev-arm64-cross' \
	libc6-dev-riscv64-cross binutils-riscv64-linux-gnu 'libgcc-14-dev-riscv64-cross|libgcc-12-dev-riscv64-cross'
BUILD_SYSTEMS = cmake meson ninja-build autoconf automake libtool ccache distcc gdb pkgconf git dpkg-dev zsh fish
TEST_PACKAGES = $(CLANGS) 'clang-15|clang-17' 'clang-16|clang-18' gcc llvm-19 llvm-19-tools \
	'llvm-15|llvm-17' 'llvm-16|llvm-18' llvm-22 lld-22 clang-tools-22 clangd-22 \
	libclang-rt-19-dev libclang-rt-22-dev libblocksruntime-dev musl-dev valgrind duktape-dev python3 gcovr \
	zlib1g-dev libsqlite3-dev $(CROSS_PACKAGES)
BENCH_PACKAGES = $(CLANGS) llvm-22 tcc time libstb-dev duktape-dev libblocksruntime-dev \
	libc6-dev-arm64-cross libc6-dev-riscv64-cross

# The Debian suite whose C library test-headers compiles.
SUITE = trixie

.PHONY: all install dist back-end link-tools run test test-go test-library test-race coverage test-c test-targets test-headers \
	test-programs test-builds test-describe test-intrinsics test-tools sysroots lint bench profile clean \
	test-macos test-macos-long macos-sdk

# One installer at a time, and no timing beside other work.
.NOTPARALLEL:

all:
	@command -v $(GO) >/dev/null || { echo "minicc is built with Go 1.26 or later: install it first" >&2; exit 1; }
	CGO_ENABLED=0 $(GO) build $(BUILDFLAGS) -o bin/minicc ./cmd/minicc

install: all back-end
	packaging/install bin/minicc "$(DESTDIR)$(PREFIX)"

# ARCH is Go's name for Linux's architecture: amd64, arm64 or riscv64. Both Macs always get an archive.
dist: all back-end
	@scripts/install-packages binutils dpkg git $(if $(ARCH),$(CROSS_PACKAGES))
	GOARCH=$(ARCH) CGO_ENABLED=0 $(GO) build $(BUILDFLAGS) -o build/minicc ./cmd/minicc
	packaging/dist build/minicc $(or $(ARCH),$(shell $(GO) env GOARCH)) build/dist
	for arch in arm64 amd64; do \
		GOOS=darwin GOARCH=$$arch CGO_ENABLED=0 $(GO) build $(BUILDFLAGS) -o build/minicc ./cmd/minicc && \
		packaging/dist build/minicc macos-$$arch build/dist || exit 1; \
	done

# Installs the newest clang, unless there is one that can optimise.
back-end: all
	@bin/minicc -O2 -c -x c /dev/null -o /dev/null 2>/dev/null || scripts/install-packages $(BACK_END)

# Installs what a program that is not optimised needs, unless one links already.
link-tools: all
ifeq ($(shell uname -s),Darwin)
	@xcrun --sdk macosx --show-sdk-path >/dev/null || { echo "Run 'xcode-select --install' first." >&2; exit 1; }
else
	@bin/minicc -shared -x c /dev/null -o /dev/null 2>/dev/null || scripts/install-packages $(LINK_PACKAGES)
endif

run: all link-tools
	@mkdir -p build
	bin/minicc examples/shapes.c -o build/shapes
	build/shapes

test: test-go test-library test-c test-targets test-headers test-programs test-builds

# Go's cache of results does not know that some tests build and run the command.
test-go: test-tools
	$(GO) test -count=1 ./...

# A module of its own that imports this one, and then the platforms that the library builds for.
test-library: all test-tools
	$(GO) -C test/library test -count=1 -race ./...
	for platform in darwin/arm64 windows/amd64 wasip1/wasm; do \
		GOOS=$${platform%/*} GOARCH=$${platform#*/} CGO_ENABLED=0 $(GO) build -pgo=off -o /dev/null ./cmd/minicc || exit 1; \
	done

test-race: test-tools
	$(GO) test -count=1 -race -pgo=off ./...

coverage: test-tools sysroots
	GO=$(GO) LIT=$(LIT) scripts/coverage

test-c: all test-tools sysroots
	$(LIT) $(LITFLAGS) test/c
	$(LIT) $(LITFLAGS) --param backend=llvm test/c

test-targets: all test-tools sysroots
	$(LIT) $(LITFLAGS) --param target=aarch64 test/c
	$(LIT) $(LITFLAGS) --param target=aarch64 --param backend=llvm test/c
	$(LIT) $(LITFLAGS) --param target=riscv64 test/c

test-headers: test-tools sysroots
	$(GO) test -count=1 ./test/headers -sysroots "$(CURDIR)/build/sysroots/$(SUITE)"

# Every header and 2,000 signatures, of which test-go takes a sample.
test-describe: test-tools macos-sdk
	$(GO) test -count=1 -timeout 0 -v ./test/describe -every-header -sdk "$(CURDIR)/build/sysroots/macos"
	$(GO) test -count=1 -timeout 0 ./test/abi -run Described -signatures 2000

# Every intrinsic and every value of its immediates, of which test-go takes a sample.
test-intrinsics: test-tools
	$(GO) test -count=1 -timeout 0 -v ./test/intrinsics -sample 0 -immediates 0

test-programs: all test-tools
	$(LIT) $(LITFLAGS) test/programs

test-builds: all test-tools
	@scripts/install-packages $(BUILD_SYSTEMS)
	$(LIT) $(LITFLAGS) test/builds

MACOS_TESTS = MINICC="$(CURDIR)/bin/minicc" $(GO) test -count=1 ./test/macos -sdk "$(CURDIR)/build/sysroots/macos"

test-macos: all test-tools macos-sdk
	@scripts/install-packages cmake
	$(MACOS_TESTS)

test-macos-long: all test-tools macos-sdk
	@scripts/install-packages cmake
	$(MACOS_TESTS) -timeout 0 -long
	$(GO) test -count=1 ./test/abi -timeout 0 -targets aarch64-apple,x86_64-apple -signatures 21000 -records 20000

macos-sdk:
	@scripts/macos-sdk build/sysroots/macos

# Debian 12 has gold in binutils, and Debian 13 in a package of its own.
test-tools:
	@scripts/install-packages $(TEST_PACKAGES)
	@command -v ld.gold >/dev/null || scripts/install-packages binutils-gold

sysroots:
	@scripts/sysroot $(SUITE) amd64 build/sysroots/$(SUITE)-amd64
	@scripts/sysroot $(SUITE) arm64 build/sysroots/$(SUITE)-arm64

lint:
	@scripts/install-packages clang-22 gcc
	@files=$$(gofmt -l .) && test -z "$$files" || { echo "gofmt would change: $$files" >&2; exit 1; }
	$(GO) vet ./...
	$(GO) run $(STATICCHECK) ./...
	$(GO) -C test/library vet ./...
	$(GO) -C test/library run $(STATICCHECK) ./...
	for compiler in clang-22 gcc; do \
		for file in runtime/*/*.c; do \
			$$compiler -O2 -Wall -Wextra -Werror -Iruntime/blocks -c $$file -o /dev/null || exit 1; \
		done; \
	done

bench: all
	@scripts/macos-sdk build/sysroots/macos || echo "The rows for macOS are left out." >&2
	@scripts/install-packages $(BENCH_PACKAGES)
	@mkdir -p build
	$(GO) run ./bench -chart build/performance.svg $(BENCHFLAGS)

# Renews the profile that the Go compiler optimises minicc with.
profile:
	@scripts/install-packages libstb-dev duktape-dev
	$(GO) run ./bench/profile

clean:
	rm -rf bin build
