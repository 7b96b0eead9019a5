package diag

// acceptedNames lists the warnings of clang that builds commonly name. Those
// that are not in the catalogue too are accepted and change nothing. A name
// that ends in = takes a value.
const acceptedNames = `
all extra most pedantic everything fatal-errors
absolute-value address address-of-packed-member aggregate-return alloca array-bounds
array-bounds-pointer-arithmetic array-parameter assign-enum atomic-alignment attribute-warning
bad-function-cast bitfield-constant-conversion bitwise-instead-of-logical bitwise-op-parentheses
bool-conversion bool-operation builtin-requires-header c++-compat c++-keyword c11-extensions
c23-extensions c2x-extensions c2y-extensions cast-align cast-function-type cast-function-type-mismatch
cast-function-type-strict cast-qual char-subscripts comma comment comments
compare-distinct-pointer-types conditional-type-mismatch conditional-uninitialized constant-conversion
constant-logical-operand conversion covered-switch-default dangling-else declaration-after-statement
deprecated deprecated-declarations deprecated-non-prototype disabled-macro-expansion
disabled-optimization div-by-zero division-by-zero documentation documentation-unknown-command
double-promotion duplicate-decl-specifier duplicate-enum empty-body empty-translation-unit enum-compare
enum-conversion expansion-to-defined extra-semi extra-semi-stmt flexible-array-extensions
float-conversion float-equal format format=2 format-extra-args format-invalid-specifier
format-nonliteral format-overflow format-pedantic format-security format-signedness format-truncation
format-y2k format-zero-length fortify-source four-char-constants frame-address frame-larger-than=
free-nonheap-object gnu gnu-designator gnu-empty-initializer gnu-folding-constant gnu-label-as-value
gnu-statement-expression gnu-variable-sized-type-not-at-end gnu-zero-variadic-macro-arguments
header-guard ignored-optimization-argument ignored-qualifiers implicit-const-int-float-conversion
implicit-fallthrough implicit-float-conversion implicit-int-conversion implicit-int-float-conversion
incompatible-library-redeclaration infinite-recursion init-self initializer-overrides inline
int-in-bool-context int-to-pointer-cast int-to-void-pointer-cast integer-overflow invalid-noreturn
invalid-pch invalid-source-encoding invalid-utf8 jump-misses-init keyword-macro
language-extension-token large-by-value-copy larger-than= literal-conversion literal-range
logical-not-parentheses logical-op-parentheses long-long loop-analysis main main-return-type
misleading-indentation missing-braces missing-declarations missing-field-initializers
missing-format-attribute missing-include-dirs missing-noreturn missing-prototypes
missing-variable-declarations nested-externs newline-eof non-literal-null-conversion nonnull
null-dereference null-pointer-arithmetic null-pointer-subtraction nullability nullability-completeness
nullability-extension old-style-cast old-style-definition overflow overlength-strings override-init
packed padded parentheses parentheses-equality pointer-arith pointer-bool-conversion pointer-compare
pointer-integer-compare pointer-to-enum-cast pointer-to-int-cast pointer-type-mismatch pragma-pack psabi
redundant-decls reserved-id-macro reserved-identifier reserved-macro-identifier return-local-addr
return-stack-address self-assign sentinel sequence-point shadow shadow-all shift-count-negative
shift-count-overflow shift-negative-value shift-op-parentheses shift-overflow shift-sign-overflow
shorten-64-to-32 sign-compare sign-conversion single-bit-bitfield-constant-conversion
sizeof-array-argument sizeof-pointer-div sizeof-pointer-memaccess sometimes-uninitialized
stack-protector static-in-inline strict-aliasing strict-aliasing=0 strict-aliasing=1 strict-aliasing=2
strict-overflow strict-overflow=0 strict-overflow=1 strict-overflow=2 strict-overflow=3
strict-overflow=4 strict-overflow=5 strict-prototypes string-compare string-concatenation
string-conversion string-plus-int switch switch-bool switch-default switch-enum tautological-compare
tautological-constant-compare tautological-constant-out-of-range-compare tautological-pointer-compare
thread-safety type-limits typedef-redefinition unaligned-access undefined-internal unguarded-availability
uninitialized unknown-escape-sequence unneeded-internal-declaration unreachable-code
unreachable-code-break unreachable-code-return unsafe-buffer-usage unsequenced
unterminated-string-initialization unused unused-but-set-parameter unused-but-set-variable
unused-command-line-argument unused-const-variable unused-function unused-label unused-local-typedef
unused-local-typedefs unused-macros unused-parameter unused-result unused-value unused-variable
used-but-marked-unused varargs visibility vla void-pointer-to-enum-cast void-pointer-to-int-cast
volatile-register-var write-strings zero-length-array
`
