package decks_test

import (
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/building"
	"holotable/internal/ir"
)

func parse(text string) (*decks.Deck, error) { return reader.Parse("deck.txt", []byte(text)) }

var reader = decks.NewReader(lib, nil)

// padded is a list with a battlefield, if it has none, and with single neutral
// gray cards up to a size.
func padded(list string, size int) *decks.Deck {
	d := must(parse(list))
	hasBattlefield := false
	for _, c := range d.Cards {
		f, _ := lib.Facts(c.Code)
		hasBattlefield = hasBattlefield || f.Type == ir.Battlefield
		if f.Type.InDeck() && !c.Aside {
			size--
		}
	}
	if !hasBattlefield {
		d.Cards = append(d.Cards, decks.Card{Code: "01165", Grade: 1})
	}
	for _, f := range lib.All() {
		plain := f.Type.InDeck() && f.Traits.Flags&^ir.Unique == ir.Neutral|ir.Gray && f.Reprints == ""
		if size > 0 && plain && !strings.Contains(list, string(f.Code)) {
			d.Cards, size = append(d.Cards, decks.Card{Code: f.Code, Grade: 1}), size-1
		}
	}
	return d
}

func verdict(d *decks.Deck, format string) decks.Verdict {
	return must(d.Check(lib, must(decks.LoadFormat(format, lib))))
}

func TestEveryBuildingBlockParses(t *testing.T) {
	for _, f := range lib.All() {
		if _, err := building.Parse(lib.Source(f.Code).Building); err != nil {
			t.Error(err)
		}
	}
}

func TestConstructionRules(t *testing.T) {
	for _, c := range []struct{ name, list, problem string }{
		{"no characters", "01157", "no characters"},
		{"over 30 points", "5x 01002", "costs 35 points"},
		{"hero with villain", "01038, 01011", "both hero and villain"},
		{"one unique title twice", "01010, 02010", "is unique"},
		{"a unique card and its reprint", "01045, 20289", "is unique"},
		{"a misspelt unique title", "25023, 05049", "is unique"},
		{"copies of a non-unique character", "2x 03019", ""},
		{"elite without an elite value", "e01002", "cannot start with 2 dice"},
		{"two plots", "01002, 05168, 05169", "2 plots"},
		{"a plot of another colour", "01002, 09114", "no blue character"},
		{"a villain plot for heroes", "01038, 11015", "no villain character"},
		{"two battlefields", "01002, 01165, 01166", "2 battlefields"},
		{"a plot that brings a second battlefield", "01002, 07127, 01165, 01166", ""},
		{"the second battlefield left out", "01002, 07127", "needs 2"},
		{"a hero battlefield for villains", "01002, 19036", "no hero character"},
		{"a reverse side with points", "13001B", ""},
		{"a reverse side without points", "01038, 13009B", "reverse side with no points"},
		{"a reverse side in the deck", "01038, 13003B", "cannot be in a deck"},
		{"a reverse side's unique title", "15010A, 01010", "reverse side of"},
		{"three copies", "01002, 3x 01157", "3 copies of Take Cover"},
		{"three copies with a reprint", "01011, 2x 02136, 04043", "3 copies"},
		{"two copies of an ordinary support", "01011, 2x 01150", ""},
		{"four copies allowed", "01002, 4x 08031", ""},
		{"five of those", "01002, 5x 08031", "5 copies"},
		{"the copies that setup adds are not in the deck", "01002, 3x 11027", "3 copies"},
		{"a card of another colour", "01002, 01059", "no blue character"},
		{"a card of the other side", "01028, 01008", "no villain character"},
		{"a neutral team takes no side", "06004, 01091", "no villain character"},

		{"Finn's weapons need no red character", "01045, 01038, 01008", ""},
		{"Finn with a red character", "01045, 01028, 01008", ""},
		{"Finn's reprint", "20289, 01028, 01008", ""},
		{"Finn and a gray vehicle", "01045, 01028, 01018", "no villain character"},
		{"a second colour for villains", "24018, 01081", ""},
		{"a second colour for upgrades", "24047, 01065", ""},
		{"which leaves the affiliation rule", "24047, 01024", "no villain character"},
		{"five foreign cards", "08090, 2x 01093, 2x 01094, 01095", ""},
		{"six of them", "08090, 2x 01093, 2x 01094, 2x 01095", "up to 5"},
		{"allowances add up", "09141, 2x 09142, 2x 01093, 2x 01094, 2x 01130, 2x 01131", ""},
		{"but no further", "09141, 2x 09142, 2x 01093, 2x 01094, 01095", "too many"},
		{"which leaves the colour rule", "09141, 01081", "no blue character"},
		{"a card moves to the allowance that only it fits", "09142, 23088, 01014, 01093", ""},
		{"different foreign cards", "12003, 01116, 01117, 01118, 01119", ""},
		{"the same one twice", "12003, 2x 01116", "4 different"},
		{"two extra copies", "01046, 08143, 3x 01157, 3x 01155", ""},
		{"three extra copies", "01046, 08143, 3x 01157, 3x 01155, 3x 01153", "3 copies"},
		{"a fifth of a four-copy card", "01046, 01028, 08143, 5x 08086", ""},
		{"no extra copy of a foreign card", "08135, 08143, 3x 01093", "3 copies"},
		{"singletons", "01002, 08156, 01157", ""},
		{"a pair under a reprint of that plot", "01002, 20059, 2x 01157", "different title"},
		{"a forbidden team-mate", "06001, 01010", `no character may be "Darth Vader"`},
		{"a needed team-mate", "11059, 01035", ""},
		{"left out", "11059, 01028", "must be jedi"},
		{"a dear character", "08054, e01010", ""},
		{"no dear character", "08054, 01010", "points >= 20"},
		{"a battlefield's condition", "15100, 2x 01002", ""},
		{"not met", "15100, 01002, 01011", "at least 2 characters"},
		{"two that share a colour", "10016, 01011, 2x 01002", ""},
		{"none that do", "10016, 01011, 01002", "same colour"},
		{"a villain beside a hero leader", "18018, 01028, 01008, 01105", ""},
		{"beside another hero", "18018, 01038", "both hero and villain"},
		{"a chosen pair set aside", "01011, 09114\nSet aside: 09109, 09111", ""},
		{"the same one twice set aside", "01011, 09114\nSet aside: 2x 09109", "too many to set aside"},
		{"the wrong kind set aside", "01011, 09114\nSet aside: 01157", "no card in the list lets you"},
	} {
		v := verdict(padded(c.list, 30), "printed")
		if c.problem == "" && !v.Legal() || c.problem != "" && (len(v.Problems) != 1 || !strings.Contains(v.Problems[0], c.problem)) {
			t.Errorf("%s (%s): got %q, want %q", c.name, c.list, v.Problems, c.problem)
		}
	}
}

func TestPoints(t *testing.T) {
	for list, want := range map[string]int{
		"e08073, 2x 05038":      13 + 2*7,
		"e12023, 12023":         19,
		"12021, 12081":          10 + points("12081") - 1,
		"12056, 12081":          11 + points("12081") - 1,
		"25015":                 12,
		"25015, 12055":          11 + 8,
		"20240, 2x 01002":       4 + 2*6,
		"16003, 03010":          14 + points("03010") - 1,
		"01002, e13009A":        7 + 1,
		"01028, 13007A, 01035":  11 + 2 + 14,
		"3x 16063":              22,
		"01030, 01030, 18085":   2*8 - 2,
		"09021, 05009, 01002  ": 9 + points("05009") - 1 + 7,
	} {
		if got := verdict(padded(list, 30), "printed").Points; got != want {
			t.Errorf("%s: %d points, want %d", list, got, want)
		}
	}
}

func title(code cards.Code) string {
	f, _ := lib.Facts(code)
	return f.Name()
}

func points(code cards.Code) int {
	f, _ := lib.Facts(code)
	return f.Points[0]
}

func TestSizesAndFormats(t *testing.T) {
	blue := "2x 01059, 2x 01060, 2x 01057, 2x 01058, 2x 01081, 2x 01082, 2x 01083, 2x 01084, 2x 01116, 2x 01117, 2x 01118, 2x 01119, 2x 01145, 2x 01146"
	for _, c := range []struct {
		list            string
		size            int
		format, problem string
	}{
		{"01002", 29, "printed", "has 29 cards"},
		{"01002", 31, "printed", "has 31 cards"},
		{"01002", 20, "starter", ""},
		{"01002, 21091", 34, "printed", ""},
		{"01002, 21091", 30, "printed", "exactly 34"},
		{"5x 01002, 15101, 21091", 44, "printed", ""},
		{"01002, 15101", 40, "INF", "40/40"},
		{"11119, e01038, e01011, 2x 01149, " + blue, 30, "printed", ""},
		{"11119, e01038, e01011, 2x 01157, " + blue, 30, "printed", "no card in the deck may be gray"},
		{"13008A, 01011, 01045, 2x 01149", 30, "TRI", `"infinite"`},
		{"13008A, 01011, 05058, 03049, 07001", 20, "printed", "must come from 3 sets"},
		{"19001, 19004, 23115", 30, "ARHS", "may not be together"},
		{"19001, 07090", 30, "ARHS", "Cassian Andor (07090) is banned"},
		{"01028, 01046, 01110, 01129", 30, "INF", "restricted list"},
		{"01028, 2x 01110", 30, "INF", ""},
		{"01002", 30, "TRI", "Comlink (01061) is in no set"},
		{"e01035, e01027", 30, "INF", ""},
		{"e01035, e01027", 30, "printed", "costs 34"},
		{"e20289, e01038, e01028", 30, "INF", "costs 39"},
		{"9x 01002", 3, "none", ""},
	} {
		v := verdict(padded(c.list, c.size), c.format)
		if v.Legal() != (c.problem == "") || !strings.Contains(strings.Join(v.Problems, "\n"), c.problem) {
			t.Errorf("%s in %s: got %q, want %q", c.list, c.format, v.Problems, c.problem)
		}
	}
}

func TestAllProblemsAreReportedAtOnce(t *testing.T) {
	if v := verdict(padded("e01010, e01035, 3x 01157, 01008", 25), "printed"); len(v.Problems) != 5 {
		t.Errorf("want points, sides, size, colour and copies; got %q", v.Problems)
	}
}

func TestPatchedPointsStandInAFormatThatAdjustsThem(t *testing.T) {
	patched := lib.Patched(1, must(lib.ParsePatch("01045.points=5/6")))
	if v := must(padded("e01045", 30).Check(patched, must(decks.LoadFormat("INF", lib)))); v.Points != 6 {
		t.Errorf("%d points, want 6", v.Points)
	}
}

func TestAlliances(t *testing.T) {
	for _, c := range []struct{ a, b, problem string }{
		{"01002, 01165", "01002, 06004, 01166", ""},
		{"01002, 01165", "01038, 01166", "hero and villain"},
		{"01011, 01038, 11119, 01165", "01028, 01166", ""},
		{"01010, 01165", "02010, 01166", "Darth Vader"},
		{"01002, 01165", "01002, 09173", "(09173)"},
		{"01002, 08156, 01165", "01002, 20059, 01166", "Solidarity"},
	} {
		problems := must(decks.CheckAlliance(lib, must(parse(c.a)), must(parse(c.b))))
		if (len(problems) == 0) != (c.problem == "") || slices.ContainsFunc(problems, func(p string) bool { return !strings.Contains(p, c.problem) }) {
			t.Errorf("%s with %s: got %q, want %q", c.a, c.b, problems, c.problem)
		}
	}
}
