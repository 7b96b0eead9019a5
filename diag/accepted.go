package diag

// acceptedNames lists the warnings of clang that builds commonly name and the
// catalogue lacks. They change nothing. A name that ends in = takes a value.
const acceptedNames = `
everything fatal-errors absolute-value address-of-packed-member aggregate-return alloca
array-bounds-pointer-arithmetic array-parameter assign-enum atomic-alignment bad-function-cast
bitfield-constant-conversion bitwise-instead-of-logical bitwise-op-parentheses bool-conversion bool-operation
builtin-requires-header c++-compat c++-keyword cast-align cast-function-type cast-function-type-mismatch
cast-function-type-strict cast-qual char-subscripts comma conditional-uninitialized constant-logical-operand
covered-switch-default dangling-else declaration-after-statement disabled-macro-expansion disabled-optimization
documentation documentation-unknown-command double-promotion duplicate-enum enum-compare enum-conversion
extra-semi-stmt float-conversion float-equal format-nonliteral format-overflow format-pedantic format-signedness
format-truncation format-y2k format-zero-length fortify-source four-char-constants frame-address frame-larger-than=
free-nonheap-object gnu-empty-initializer ignored-optimization-argument implicit-const-int-float-conversion
implicit-float-conversion implicit-int-conversion implicit-int-float-conversion incompatible-library-redeclaration
infinite-recursion init-self inline int-in-bool-context invalid-pch invalid-source-encoding invalid-utf8
jump-misses-init keyword-macro language-extension-token large-by-value-copy larger-than= literal-range
logical-not-parentheses logical-op-parentheses long-long loop-analysis misleading-indentation missing-braces
missing-field-initializers missing-format-attribute missing-include-dirs missing-noreturn missing-prototypes
missing-variable-declarations nested-externs newline-eof non-literal-null-conversion nonnull null-dereference
null-pointer-arithmetic null-pointer-subtraction nullability nullability-completeness nullability-extension
old-style-cast old-style-definition overflow overlength-strings packed padded parentheses-equality
pointer-bool-conversion pointer-compare pointer-to-enum-cast pragma-pack psabi redundant-decls reserved-id-macro
reserved-identifier reserved-macro-identifier self-assign sentinel sequence-point shift-negative-value
shift-op-parentheses shift-overflow shift-sign-overflow shorten-64-to-32 sign-conversion
single-bit-bitfield-constant-conversion sizeof-pointer-div sizeof-pointer-memaccess stack-protector strict-aliasing
strict-aliasing=0 strict-aliasing=1 strict-aliasing=2 strict-overflow strict-overflow=0 strict-overflow=1
strict-overflow=2 strict-overflow=3 strict-overflow=4 strict-overflow=5 strict-prototypes string-concatenation
string-conversion string-plus-int switch-bool switch-default switch-enum tautological-compare
tautological-constant-compare tautological-constant-out-of-range-compare tautological-pointer-compare thread-safety
type-limits typedef-redefinition unaligned-access unguarded-availability unneeded-internal-declaration
unreachable-code unreachable-code-break unreachable-code-return unsafe-buffer-usage unsequenced
unterminated-string-initialization unused-command-line-argument unused-local-typedef unused-local-typedefs
unused-macros used-but-marked-unused varargs visibility vla void-pointer-to-enum-cast volatile-register-var
write-strings
`
