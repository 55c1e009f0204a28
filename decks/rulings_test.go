package decks_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/decks"
)

// A ruling is an example or a clarification, from the rules references, on what
// a list may hold. Those on play are scenarios in engine/testdata/rules.
type ruling struct {
	source, name, list string
	// problem is part of the only problem that the list has, or empty if it is legal.
	problem string
}

func (r ruling) check(t *testing.T, format *decks.Format) {
	t.Helper()
	v := must(padded(r.list, 30).Check(lib, format))
	if r.problem == "" && !v.Legal() || r.problem != "" && (len(v.Problems) != 1 || !strings.Contains(v.Problems[0], r.problem)) {
		t.Errorf("%s: %s: got %q, want %q", r.source, r.name, v.Problems, r.problem)
	}
}

func TestRulingsOnBuilding(t *testing.T) {
	const (
		every = "arh, ffg-launch and ffg-revised "

		uniqueness  = every + "part 1, Uniqueness"
		plots       = "arh part 1, Plots"
		allowances  = "arh part 4, Building a deck"
		customizing = every + "part 4, Selecting a battlefield"
		abilities   = every + "part 7, Abilities"
		doubleDown  = "arh clarifications, Double Down"
		mastery     = "arh clarifications, Lightsaber Mastery"
		mortis      = "arh clarifications, Mortis"
		formDrills  = "arh clarifications, Form Drills"
		kamino      = "arh clarifications, Kamino Cloning Facility"

		leiaAndHan   = "e01028, 01046, 01171"
		cloudRiders  = "09141, 2x 09142"
		fourVillains = ", 2x 01093, 2x 01094"
		fourHeroes   = ", 2x 01130, 2x 01131"
	)
	printed := must(decks.LoadFormat("printed", lib))
	for _, r := range []ruling{
		{uniqueness, "two Darth Vaders of different subtitles", "01010, 02010", "is unique"},
		{plots, "31 points of characters with a plot of -1", "e01010, 01011, 08115", ""},
		{plots, "the same without it", "e01010, 01011", "costs 31 points"},
		{plots, "32 points of characters with it", "e01010, 01009, 08115", "costs 31 points"},
		{allowances, "Enfys Nest and two Marauders take four cards of each side", cloudRiders + fourVillains + fourHeroes, ""},
		{allowances, "but no fifth villain card", cloudRiders + fourVillains + ", 01095", "too many"},
		{allowances, "and no fifth hero card", cloudRiders + fourHeroes + ", 01132", "too many"},
		// Double Down leaves room for one Marauder only.
		{allowances, "Double Down adds a neutral card's third copy", "09141, 09142, 08143, 3x 01157", ""},
		{allowances, "but not a villain card's", "09141, 09142, 08143, 3x 01093", "3 copies"},
		{allowances, "nor a hero card's", "09141, 09142, 08143, 3x 01130", "3 copies"},
		{customizing, "Leia and Han take red, yellow and gray cards", leiaAndHan + ", 01105, 01130, 01157", ""},
		{customizing, "but no villain card", leiaAndHan + ", 01093", "no villain character"},
		{customizing, "and no blue card", leiaAndHan + ", 01059", "no blue character"},
		{abilities, "Finn's second ability admits a red villain weapon", "01045, 01008", ""},
		{doubleDown, "five X-Wings", "01046, 01028, 08143, 5x 08086", ""},
		{doubleDown, "not six", "01046, 01028, 08143, 6x 08086", "6 copies"},
		{mastery, "a hero brings a villain's move", "01035, 09114\nSet aside: 12008", ""},
		{mastery, "and a third copy of one in the deck", "01035, 09114, 2x 09111\nSet aside: 09111", ""},
		{mortis, "it is brought by day", "01002, 13010A", ""},
		{mortis, "never by night", "01002, 13010B", "reverse side"},
		{formDrills, "any moves, of either side", "01035, 14065\nSet aside: 09109, 09111, 12008", ""},
		{formDrills, "but only moves", "01035, 14065\nSet aside: 01157", "set aside"},
		{kamino, "any troopers", "01028, 14072\nSet aside: 01030, 02028, 05038", ""},
		{kamino, "but only troopers", "01028, 14072\nSet aside: 01036", "set aside"},
	} {
		r.check(t, printed)
	}

	league := formatFile(t, "banned: [09109, 05038]")
	for _, r := range []ruling{
		{formDrills, "a move that the format allows", "01035, 14065\nSet aside: 09111", ""},
		{formDrills, "one that it does not", "01035, 14065\nSet aside: 09109", "banned"},
		{kamino, "a trooper that the format allows", "01028, 14072\nSet aside: 01030", ""},
		{kamino, "one that it does not", "01028, 14072\nSet aside: 05038", "banned"},
	} {
		r.check(t, league)
	}
}

func TestRulingsOnPoints(t *testing.T) {
	for _, r := range []struct {
		source, name, list string
		points             int
	}{
		{"arh, ffg-launch and ffg-revised part 4, Selecting a battlefield", "an elite Leia with Han", "e01028, 01046", 16 + 14},
		{"arh part 7, Team Up", "Closing In with Jango and Bossk", "13006A, 01021, 03017", 4 + (12 - 1) + (11 - 1)},
		{"arh part 7, Team Up", "Closing In with Jango and Jabba, who is no bounty hunter", "13006A, 01021, 01020", 4 + (12 - 1) + 11},
	} {
		if got := verdict(padded(r.list, 30), "printed").Points; got != r.points {
			t.Errorf("%s: %s: %d points, want %d", r.source, r.name, got, r.points)
		}
	}
}

func formatFile(t *testing.T, text string) *decks.Format {
	t.Helper()
	path := filepath.Join(t.TempDir(), "league.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(decks.LoadFormat(path, lib))
}
