package driver

// These two steps turn the runtime's object into a library.

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
)

// exportSymbols returns the names that a 64-bit ELF object exports. If unique is
// set, it gives them the binding STB_GNU_UNIQUE, which LLVM IR cannot ask for.
// The dynamic loader gives such a symbol one definition in a whole process, even
// among libraries that were opened with RTLD_LOCAL.
func exportSymbols(object []byte, unique bool) ([]string, error) {
	const (
		bindUnique = elf.STB_LOOS // STB_GNU_UNIQUE
		infoOffset = 4            // of st_info in an Elf64_Sym
	)
	file, err := elf.NewFile(bytes.NewReader(object))
	if err != nil {
		return nil, err
	}
	symbols, err := file.Symbols() // without the null symbol at index 0
	if err != nil {
		return nil, err
	}
	table := object[file.SectionByType(elf.SHT_SYMTAB).Offset:]
	var names []string
	for i, symbol := range symbols {
		if elf.ST_BIND(symbol.Info) == elf.STB_LOCAL || symbol.Section == elf.SHN_UNDEF {
			continue
		}
		names = append(names, symbol.Name)
		if unique {
			table[(i+1)*elf.Sym64Size+infoOffset] = elf.ST_INFO(bindUnique, elf.ST_TYPE(symbol.Info))
			object[elf.EI_OSABI] = byte(elf.ELFOSABI_LINUX) // gives that binding its meaning
		}
	}
	return names, nil
}

// archiveOf returns a System V archive of one object that defines symbols. Its
// first member is the index: a count, each symbol's member offset, and the names.
func archiveOf(name string, object []byte, symbols []string) []byte {
	const (
		magic      = "!<arch>\n"
		headerSize = 60
	)
	var names []byte
	for _, symbol := range symbols {
		names = append(append(names, symbol...), 0)
	}
	indexSize := 4 + 4*len(symbols) + len(names)
	index := binary.BigEndian.AppendUint32(nil, uint32(len(symbols)))
	for range symbols {
		index = binary.BigEndian.AppendUint32(index, uint32(len(magic)+headerSize+indexSize+indexSize%2))
	}
	return appendMember(appendMember([]byte(magic), "", append(index, names...)), name, object)
}

func appendMember(archive []byte, name string, data []byte) []byte {
	// The fields are name, date, owner, group, mode and size.
	archive = fmt.Appendf(archive, "%-16s%-12d%-6d%-6d%-8o%-10d`\n", name+"/", 0, 0, 0, 0o644, len(data))
	archive = append(archive, data...)
	if len(data)%2 != 0 {
		archive = append(archive, '\n')
	}
	return archive
}
