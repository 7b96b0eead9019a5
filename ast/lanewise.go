package ast

// The lanewise operations take numbers or vectors of one type, and work on each lane alone.
// A reduction takes one vector and gives a lane.
const (
	FirstLanewise Operation = 128 + iota

	LaneAbs
	LaneMin
	LaneMax
	LaneAddSaturating
	LaneSubSaturating
	LanePopCount
	LaneBitReverse
	LaneLeadingZeros  // and perhaps the answer for zero
	LaneTrailingZeros // likewise
	LaneFunnelLeft
	LaneFunnelRight

	// These are the C library's functions, without errno.
	LaneAcos
	LaneAsin
	LaneAtan
	LaneAtan2
	LaneCanonicalize
	LaneCeil
	LaneCopySign
	LaneCos
	LaneCosh
	LaneExp
	LaneExp2
	LaneExp10
	LaneFloor
	LaneFma
	LaneFmod
	LaneLdexp // the exponents are integers
	LaneLog
	LaneLog2
	LaneLog10
	LaneMaximum
	LaneMaximumNumber
	LaneMinimum
	LaneMinimumNumber
	LaneNearbyInt
	LanePow
	LaneRint
	LaneRound
	LaneRoundEven
	LaneSin
	LaneSinh
	LaneSqrt
	LaneTan
	LaneTanh
	LaneTrunc

	ReduceAdd
	ReduceMul
	ReduceAnd
	ReduceOr
	ReduceXor
	ReduceMin
	ReduceMax
	ReduceMinimum
	ReduceMaximum
)

// IsLanewise reports whether o is a lanewise operation or a reduction.
func (o Operation) IsLanewise() bool { return o > FirstLanewise }

// IsReduction reports whether o makes one value of a vector's lanes.
func (o Operation) IsReduction() bool { return o >= ReduceAdd }
