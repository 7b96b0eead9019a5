package target

import (
	"slices"
	"strings"

	"minicc/internal/words"
)

// A riscvGroup is a row of extensions that differ only in their names.
type riscvGroup struct {
	names   string
	version string // as an ISA string spells it, if not 1p0
	implies string // all that it brings and that has a macro; LLVM knows the rest
	since   int    // the first version of LLVM that knows it, if after 14

	// Code takes a macro to promise <riscv_vector.h>, <riscv_crypto.h> or <riscv_ntlh.h>, which are missing.
	lacksMacro bool
}

// riscvGroups is in the order that old back ends demand. It leaves out the extensions that RV64G rules out.
var riscvGroups = [...]riscvGroup{
	{names: "i a", version: "2p1"},
	{names: "m c", version: "2p0"},
	{names: "f", version: "2p2"},
	{names: "d", version: "2p2", implies: "f"},
	{names: "b", implies: "zba zbb zbs"},
	{names: "v", lacksMacro: true},
	{names: "h", since: 16},

	{names: "zicbom zicbop zicboz", since: 15},
	{names: "zic64b ziccamoa ziccif zicclsm ziccrse zicond zimop", since: 19},
	{names: "ziccamoc", since: 22},
	{names: "zicntr zihpm", version: "2p0", since: 19},
	{names: "zicsr zifencei", version: "2p0"},
	{names: "zihintntl", since: 19, lacksMacro: true},
	{names: "zihintpause", version: "2p0", since: 15},
	{names: "zmmul zaamo zalrsc"},
	{names: "za64rs za128rs zabha zama16b zawrs ztso", since: 19},
	{names: "zacas zalasr", since: 22},

	{names: "zfa zfbfmin", since: 19},
	{names: "zfh", implies: "zfhmin"},
	{names: "zfhmin"},
	{names: "zca", since: 19},
	{names: "zcb zcd zcmop", implies: "zca", since: 19},

	{names: "zba zbb zbc"},
	{names: "zbkb zbkc zbkx", lacksMacro: true},
	{names: "zbs"},
	{names: "zk", implies: "zkr zkt", lacksMacro: true},
	{names: "zkn zknd zkne zknh", lacksMacro: true},
	{names: "zkr"},
	{names: "zks zksed zksh", lacksMacro: true},
	{names: "zkt"},

	{names: "zve32f zve32x zve64d zve64f zve64x", lacksMacro: true},
	{names: "zvl1024b zvl128b zvl16384b zvl2048b zvl256b zvl32768b zvl32b zvl4096b zvl512b zvl64b",
		lacksMacro: true},
	{names: "zvl65536b", since: 16, lacksMacro: true},
	{names: "zvl8192b", lacksMacro: true},
	{names: "zvbb zvbc zvfbfmin zvfhmin zvkb zvkg zvkn zvknc zvkned zvkng zvknha zvknhb zvks zvksc zvksed zvksg " +
		"zvksh zvkt", since: 19, lacksMacro: true},
	{names: "zvfbfwma", implies: "zfbfmin", since: 19, lacksMacro: true},
	{names: "zvfh", implies: "zfhmin", since: 19, lacksMacro: true},

	{names: "svinval svnapot svpbmt", since: 16},
	{names: "shcounterenw shgatpa shtvala shvsatpa shvstvala shvstvecd smaia smcdeleg smcsrind smepmp smstateen " +
		"ssaia ssccfg ssccptr sscofpmf sscounterenw sscsrind ssstateen ssstrict sstc sstvala sstvecd ssu64xl " +
		"svade svadu svbare", since: 19},
	{names: "sdext sdtrig shlcofideleg smcntrpmf smdbltrp smmpm smnpm smrnmi ssdbltrp ssnpm sspm ssqosid supm svvptc",
		since: 22},
	{names: "sha", implies: "h shcounterenw shgatpa shtvala shvsatpa shvstvala shvstvecd ssstateen", since: 22},
	{names: "smctr ssctr", implies: "sscsrind", since: 22},

	{names: "xtheadba xtheadbb xtheadbs xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair " +
		"xtheadsync", since: 19},
	{names: "xventanacondops", since: 16},
}

// riscvGroupOf returns the row of an extension, or nil.
func riscvGroupOf(name string) *riscvGroup {
	for i := range riscvGroups {
		if words.Has(riscvGroups[i].names, name) {
			return &riscvGroups[i]
		}
	}
	return nil
}

// riscvExtensions returns the names that can follow RV64GCV.
func riscvExtensions() (names []string) {
	for i := range riscvGroups {
		names = append(names, strings.Fields(riscvGroups[i].names)...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return words.Has("i m a f d c v", name) })
}

// What the profiles for applications demand, of user mode and of supervisor mode.
const (
	rvaAny = "i m a f d c ziccamoa ziccif zicclsm ziccrse zicntr "
	rva22  = rvaAny + "b za64rs zic64b zicbom zicbop zicboz zihintpause zihpm zkt "
	rvb23  = rva22 + "zawrs zcb zcmop zfa zicond zihintntl zimop "
	rva23  = rvb23 + "v zfhmin zvbb zvfhmin zvkt supm "
	rva20S = "zifencei ssccptr sstvala sstvecd svade svbare "
	rva22S = rva20S + "sscounterenw svinval svpbmt "
	rvb23S = rva22S + "sscofpmf sstc ssu64xl svnapot "
)

// riscvProfile returns the extensions of a profile, or "" if there is none of that name.
func riscvProfile(name string) string {
	switch name {
	case "rvi20u64":
		return "i"
	case "rva20u64":
		return rvaAny + "za128rs"
	case "rva20s64":
		return rvaAny + rva20S + "za128rs"
	case "rva22u64":
		return rva22 + "zfhmin"
	case "rva22s64":
		return rva22 + rva22S + "zfhmin"
	case "rvb23u64":
		return rvb23
	case "rvb23s64":
		return rvb23 + rvb23S
	case "rva23u64":
		return rva23
	case "rva23s64":
		return rva23 + rvb23S + "sha ssnpm"
	}
	return ""
}
