package bitcode

// This file has LLVM's numbers for blocks and records, apart from those in the tables of package ir.

import (
	"math"
	"math/bits"

	"minicc/ir"
)

const (
	moduleBlock = 8 + iota
	attributeListBlock
	attributeGroupBlock
	constantBlock
	functionBlock
	identificationBlock
	nameBlock
	metadataBlock
	attachmentBlock
	typeBlock
	useOrderBlock
	_ // the module paths of a combined summary
	thinSummaryBlock
	bundleTagBlock
	metadataKindBlock
	stringTableBlock
	fullSummaryBlock
	symbolTableBlock
	syncScopeBlock
)

// The records of the small blocks.
const (
	producerCode       = 1
	epochCode          = 2
	attributeListCode  = 2
	attributeGroupCode = 3
	valueNameCode      = 1
	blockNameCode      = 2
	bundleTagCode      = 1
	syncScopeCode      = 1
	stringTableCode    = 1
)

const (
	moduleVersionCode = 1
	tripleCode        = 2
	dataLayoutCode    = 3
	assemblyCode      = 4
	sectionCode       = 5
	variableCode      = 7
	functionCode      = 8
	collectorCode     = 11
	comdatCode        = 12
	nameOffsetCode    = 13
	aliasCode         = 14
	sourceNameCode    = 16
	hashCode          = 17
	ifuncCode         = 18

	moduleVersion = 2 // operands are relative, and symbols are named in the string table
)

const (
	typeCountCode     = 1
	opaqueTypeCode    = 6
	integerTypeCode   = 7
	typedPointerCode  = 8
	arrayTypeCode     = 11
	vectorTypeCode    = 12
	literalStructCode = 18
	typeNameCode      = 19
	namedStructCode   = 20
	functionTypeCode  = 21
	pointerTypeCode   = 25
	targetTypeCode    = 26
)

// simpleTypeCodes has the records of the types that take no operands.
var simpleTypeCodes = [...]uint64{
	ir.Void: 2, ir.Float: 3, ir.Double: 4, ir.Label: 5, ir.Half: 10, ir.X86FP80: 13, ir.FP128: 14, ir.PPCFP128: 15,
	ir.MetadataType: 16, ir.X86MMX: 17, ir.Token: 22, ir.BFloat: 23, ir.X86AMX: 24,
}

// What precedes each attribute of a group.
const (
	keywordAttribute  = 0
	intAttribute      = 1
	keyAttribute      = 3
	keyValueAttribute = 4
	typeAttribute     = 6
	rangeAttribute    = 7
	rangesAttribute   = 8

	functionIndex = math.MaxUint32 // of a group; that of the result is 0, and the parameters follow

	// The top byte of memory effects is 1 from LLVM 21, which put errno's memory before all other.
	memoryVersionShift = 56
)

var attributeForms = [...]uint64{
	ir.NoPayload: keywordAttribute, ir.IntPayload: intAttribute, ir.TypePayload: typeAttribute,
	ir.RangePayload: rangeAttribute, ir.RangesPayload: rangesAttribute, ir.StringPayload: keyValueAttribute,
}

const (
	setTypeCode      = 1
	zeroCode         = 2
	undefCode        = 3
	integerCode      = 4
	wideIntegerCode  = 5
	floatCode        = 6
	aggregateCode    = 7
	stringCode       = 8
	cStringCode      = 9
	blockAddressCode = 21
	dataCode         = 22
	poisonCode       = 26
	equivalentCode   = 27
	noCFICode        = 29
	inlineAsmCode    = 30
)

const (
	metadataValueCode    = 2
	metadataNameCode     = 4
	distinctTupleCode    = 5
	metadataKindCode     = 6
	namedNodesCode       = 10
	attachmentCode       = 11
	metadataStringsCode  = 35
	globalAttachmentCode = 36
	indexOffsetCode      = 38
	indexCode            = 39
)

const (
	blockCountCode       = 1
	sameLocationCode     = 33
	locationCode         = 35
	atomicLoadCode       = 41
	atomicStoreCode      = 45
	bundleCode           = 55
	addressUsersCode     = 60
	simpleDebugValueCode = 64
	metadataInABundle    = 1 << 31 // precedes an operand that is metadata
)

// rotate moves the sign to the lowest bit, so that a small negative number is short.
func rotate(n int64) uint64 {
	if n < 0 {
		return uint64(-n)<<1 | 1
	}
	return uint64(n) << 1
}

func unrotate(n uint64) int64 {
	switch {
	case n&1 == 0:
		return int64(n >> 1)
	case n == 1:
		return math.MinInt64
	}
	return -int64(n >> 1)
}

// alignCode returns one more than the logarithm of an alignment, or 0 for none.
func alignCode(align int64) uint64 { return uint64(bits.Len64(uint64(align))) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// isDataElement reports whether an array or vector of t has a record that lists its numbers.
func isDataElement(t ir.Type) bool {
	width := t.Bits()
	return width == 8 || width == 16 || width == 32 || width == 64
}
