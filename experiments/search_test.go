package experiments

import (
	"os"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/search"
)

const (
	optimizeHead = "kind: optimize\ndeck: rey\nfield: kylo-ren\nformat: starter\n"
	balanceHead  = "kind: balance\ndecks: [kylo-ren, rey]\n"
)

func TestASearchResumesToTheSameResult(t *testing.T) {
	for _, config := range []string{
		optimizeHead + "sets: AW\ngames: 2000\nagent: simple",
		balanceHead + "allow: {01011.health: [9, 13]}\ngames: 2400\nagent: simple",
	} {
		plan := planOf(t, config)
		whole := resultOf(t, plan, Options{Dir: "run", Executor: NewLocal(1)})
		if err := os.RemoveAll("run"); err != nil || whole.Games > plan.Games {
			t.Fatalf("%d games of %d; %v", whole.Games, plan.Games, err)
		}
		if part, err := plan.Run(t.Context(), Options{Dir: "run", Executor: &counter{Local: NewLocal(3), limit: 900}}); err == nil || part.Complete {
			t.Fatal("the run was not cut short")
		}
		if part := must(open(t, "run").Result(t.Context())); part.Complete || part.Games == 0 {
			t.Fatalf("summed up, the part is %+v", part)
		}
		requireSame(t, resultOf(t, plan, Options{Dir: "run", Executor: NewLocal(3)}), whole)
		run := open(t, "run")
		requireSame(t, must(run.Result(t.Context())), whole)

		// No game of a row has an index that the search played.
		searched := map[int]bool{}
		series := must(run.Series())
		for _, s := range series {
			if s.Row == noRow && !strings.HasPrefix(s.Name, "List 1") {
				eachGame(t, run, s.Number, func(g *Game) { searched[g.Index] = true })
			}
		}
		fresh := 0
		for _, s := range series {
			if s.Row != noRow {
				eachGame(t, run, s.Number, func(g *Game) {
					if fresh++; searched[g.Index] {
						t.Fatalf("%s reports game %d, which the search played", s.Name, g.Index)
					}
				})
			}
		}
		if want := whole.Rows[0].Games * len(whole.Rows); fresh != want || len(searched) == 0 {
			t.Errorf("%d fresh games, want %d; %d indices searched", fresh, want, len(searched))
		}
	}
}

func TestAShortListIsFilledFromItsCandidates(t *testing.T) {
	lib := cards.Builtin()
	reader := decks.NewReader(lib, nil)
	short := must(reader.Vary(must(reader.Load("rey")), []string{"2x Awakening"}, nil))
	plan := planOf(t, "{kind: optimize, deck: short.txt, field: kylo-ren, format: starter, games: 2000, agent: simple,\n"+
		"candidates: [Holdout Blaster, 1x Aim, Willpower], collection: owned.csv}",
		"short.txt", short.Text(lib), "owned.csv", "Card,Qty\nHoldout Blaster,3\nAim,2\nWillpower,1\nFlank,2")
	// Two slots from two Blasters, one Aim and one Willpower make four lists, of which one is the first draft.
	rows := resultOf(t, plan, Options{Dir: "run"}).Rows
	if len(rows) != 4 {
		t.Fatalf("%d rows", len(rows))
	}
	for _, row := range rows[1:] {
		list := must(reader.Load(row.File))
		kept := slices.DeleteFunc(list.Cards, func(c decks.Card) bool { return !slices.Contains(short.Cards, c) })
		if len(kept) != len(short.Cards) || !must(must(reader.Load(row.File)).Check(lib, nil)).Legal() {
			t.Errorf("%s drops a listed card, or is illegal:\n%s", row.Name, row.List)
		}
	}
}

func TestBalanceUndoesAOneSidedPatch(t *testing.T) {
	rows := resultOf(t, planOf(t, "{kind: balance, decks: [rey, rey], agent: simple, patch: '1:01038.health=16', games: 12000, target: 50% ± 3,\n"+
		"allow: {'1:01038.health': [7, 10, 13]}}"), Options{}).Rows
	if rows[0].InBand || !slices.Equal(rows[1].Patches, []string{"1:01038.health=10"}) {
		t.Errorf("unchanged: %+v\nfirst option: %+v", rows[0].Adjustment, rows[1].Adjustment)
	}
}

func TestChangesToOneDieMakeOnePatch(t *testing.T) {
	c := planOf(t, balanceHead+"allow: {01011.side2: 2..4, 01011.health: 12, 01011.side6: 1R}").Search.Balance
	got := (&balancing{cardSearch: c}).patches(search.Option{{Thing: 0, Value: 1}, {Thing: 1}, {Thing: 2}})
	if want := []string{"01011.health=12", "01011.die=1MD,4MD1,1Sh,1R,Sp,1R"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestImpossibleSearchesAreNamed(t *testing.T) {
	for _, c := range [][2]string{
		{"kind: optimize\ndeck: rey\nfield: rey", "x.yaml:1: optimize needs one format"},
		{"kind: optimize\ndeck: rey\nfield: rey\nformat: any", "x.yaml:4: optimize needs one format"},
		{"kind: optimize\ndeck: rey\nfield: rey\nformat: ARHS\nsets: UH", "is banned in ARHS"},
		{"kind: optimize\ndeck: team.txt\nfield: rey\nformat: starter\ncandidates: [Dodge, 01174]", "still 18 short"},
		{optimizeHead + "swaps: 0\nsets: AW", "no legal change"},
		{optimizeHead + "lock: Holdout Blaster\nsets: AW", "x.yaml:5: Holdout Blaster is locked, but rey does not list it"},
		{optimizeHead + "candidates: Tactical Mastery", "the team has no villain character"},
		{optimizeHead + "candidates: Willpower\nsets: SoR", "the sets or the collection leave it out"},
		{optimizeHead + "sets: [Awakening]", `no set "Awakening"`},
		{optimizeHead + "collection: none.csv", "none.csv"},
		{optimizeHead + "sets: AW\ngames: 500", "needs at least 2000"},
		{optimizeHead + "sets: AW\ntime: soon", "a length of time"},
		{optimizeHead + "sets: AW\ntime: 1m\ngames: 5000", "not both"},
		{balanceHead + "allow: {01011.points: 9}", "cannot be balanced"},
		{balanceHead + "allow: {01011.cost: 1..2}", "has no cost"},
		{balanceHead + "allow: {01011.health: 11}", "no values but the present one"},
		{balanceHead + "allow: {01011.side6: 1..2}", "no number to change"},
		{balanceHead + "allow: {'2:01011.health': 9}", "is in no deck"},
		{balanceHead + "allow: {01011.health: 9, '1:01011.health': 8}", "overlaps"},
		{balanceHead + "allow: {01011.health: 9}\ntarget: 60..55", "must be a band"},
		{"kind: balance\ndecks: [rey, kylo-ren, gs-hero]\nallow: {01011.health: 9}\ntarget: 55%..60%", "average 50%"},
	} {
		if _, err := tryPlan(t, c[0], "team.txt", "Elite 01038\n01045"); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s\ngot %v, want %q", c[0], err, c[1])
		}
	}
}

func TestTheStandardFieldIsLegalAndLabelled(t *testing.T) {
	plan := planOf(t, "{kind: league, decks: standard, format: ARHS}")
	if len(plan.Rows) < 8 || slices.ContainsFunc(plan.Rows, func(c Contender) bool { return !strings.Contains(c.Name, "computer-built") }) {
		t.Errorf("the field is %+v", plan.Rows)
	}
}

func TestGamesAreApportionedByWeight(t *testing.T) {
	if got, want := apportion([]float64{1, 3}, 100, 900, 4), []share{{0, 100, 300}, {1, 300, 900}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := apportion(slices.Repeat([]float64{1}, 100), 0, 1000, 4); len(got) != 4 || got[3].end != 1000 || got[1].opponent-got[0].opponent != 25 {
		t.Errorf("of 100 opponents, got %v", got)
	}
}
