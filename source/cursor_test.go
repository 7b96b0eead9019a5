package source

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCursorAgreesWithItsSet(t *testing.T) {
	set := NewFileSet()
	main := set.Add("main.c", NewContent([]byte(strings.Repeat("one\n\nthree 3\n", 40))), NoPos, false)
	main.Renumber(main.Base()+13, "other.y", 100, false)
	main.Renumber(main.Base()+260, "main.c", 7, false)
	set.Add("empty.h", NewContent(nil), main.Base(), false)
	set.Add("a.h", NewContent([]byte("x\ny")), main.Base(), true)

	random := rand.New(rand.NewPCG(1, 2))
	cursor := set.Cursor()
	limit := int(set.next) + 2
	for i, pos := 0, 0; i < 20000; i++ {
		reach := []int{3, 40, limit}[random.IntN(3)]
		pos = (pos + limit + random.IntN(2*reach) - reach) % limit
		if got, want := cursor.Position(Pos(pos)), set.Position(Pos(pos)); got != want {
			t.Fatalf("position %d: got %v, want %v", pos, got, want)
		}
	}
}
