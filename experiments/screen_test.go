package experiments

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/stats"
)

// requireBrokenCardsAtTheEnds screens the example's 30 reskinned cards.
func requireBrokenCardsAtTheEnds(t testing.TB, seed int) {
	config := must(ReadConfig("examples/screen.yaml"))
	config.Set("seed", fmt.Sprint(seed))
	plan, options, err := config.Plan(Sources{Library: oneScript})
	if err != nil {
		t.Fatal(err)
	}
	result := must(plan.Run(t.Context(), options))
	var ranked []string
	var ends []stats.Placing
	for _, row := range result.Ranking() {
		title, _, _ := strings.Cut(row.Name, ",")
		if ranked = append(ranked, title); row.Card.Rank <= 2 || row.Card.Rank > 28 {
			ends = append(ends, row.Card.Placing)
		}
	}
	if len(ranked) != 30 || result.Games > plan.Games {
		t.Fatalf("seed %d: %d cards were ranked in %d games of %d", seed, len(ranked), result.Games, plan.Games)
	}
	slices.Sort(ranked[:2])
	slices.Sort(ranked[28:])
	if !slices.Equal(slices.Concat(ranked[:2], ranked[28:]), []string{"Orbital Lance", "Pocket Cannon", "Cursed Sword", "Lord Thessaly"}) {
		t.Errorf("seed %d: the ranking is %q", seed, ranked)
	}
	if !slices.Equal(ends, []stats.Placing{stats.Strong, stats.Strong, stats.Weak, stats.Weak}) {
		t.Errorf("seed %d: the ends are placed %q", seed, ends)
	}
}

func TestAScreenPutsBrokenCardsAtTheEnds(t *testing.T) { requireBrokenCardsAtTheEnds(t, 1) }

func BenchmarkScreenOnFiveSeeds(b *testing.B) {
	for b.Loop() {
		for seed := 1; seed <= 5; seed++ {
			requireBrokenCardsAtTheEnds(b, seed)
		}
	}
}

const (
	smallScreen = "kind: screen\nset: T\ncards: t.holo\nformat: starter\nhosts: [kylo-ren, rey]\nagent: simple\n"
	smallSet    = `set T "Trial"
card 90001 "Pistol"
  set T 1
  upgrade  cost 2  die 1RD 2RD 2RD 1R - -
card 90002 "Twin Pistol"
  set T 2
  upgrade  cost 2  die 1RD 2RD 2RD 1R - -
card 90003 "Cannon"
  set T 3
  upgrade  cost 2  copies 1  die 9RD 9RD 9RD 9RD 9RD 9RD
card 90004 "Too Dear"
  set T 4
  upgrade  cost 30  die 1RD 2RD 2RD 1R - -
card 90005 "Smuggled Goods"
  set T 5
  villain yellow event
card 90006 "Unwritten"
  set T 6
  event  draft
card 90007 "Understudy"
  set T 7
  villain red character  points 7  health 7  die 1RD 2RD 2RD1 1R - -
card 90008 "Scheme"
  set T 8
  hero plot  points 2
card 90009 "Plain"
  set T 9
  battlefield
card 90010 "Titan"
  set T 10
  character  points 31  health 30
`
)

func cardRow(t *testing.T, r *Result, code cards.Code) Row {
	t.Helper()
	i := slices.IndexFunc(r.Rows, func(row Row) bool { return row.Code == code })
	if i < 0 {
		t.Fatalf("no row for %s; unplaced: %v", code, r.Screen.Unplaced)
	}
	return r.Rows[i]
}

func TestAScreenTriesEachCardWhereItIsLegal(t *testing.T) {
	plan := planOf(t, smallScreen+"games: 8000", "t.holo", smallSet)
	result, run := keep(t, plan)

	reasons := map[cards.Code]string{"90005": "no yellow character", "90006": "no exact script", "90010": "31 points"}
	for _, card := range result.Screen.Unplaced {
		if want := reasons[card.Code]; want == "" || !strings.Contains(card.Reason, want) {
			t.Errorf("%s is unplaced, as %s", card.Name, card.Reason)
		}
	}
	if len(result.Screen.Unplaced) != len(reasons) {
		t.Errorf("unplaced: %v", result.Screen.Unplaced)
	}
	lib := must(plan.Cards.Library())
	for _, s := range must(run.Series()) {
		if verdict := must(s.Matchup.Players[0].Deck.Check(lib, must(decks.LoadFormat("starter", lib)))); !verdict.Legal() {
			t.Errorf("%s: %v", s.Name, verdict.Err())
		}
		if first := must(run.store.Outcomes(s.Number, 0)).First; first >= searchFirst != (s.Row == noRow) {
			t.Errorf("%s, of row %d, starts at game %d", s.Name, s.Row, first)
		}
	}
	for code, want := range map[cards.Code]string{
		"90001": "→ 2x Pistol", "90003": "→ 1x Cannon", "90007": "nothing → 1x Understudy", "90008": "nothing → 1x Scheme", "90009": "Frozen Wastes → 1x Plain",
	} {
		if got := cardRow(t, result, code).Card.Hosts[0].String(); !strings.HasSuffix(got, want) {
			t.Errorf("%s is tried as %s, want %s", code, got, want)
		}
	}
	if got := result.Screen; !slices.Contains(got.Strong, "90003") || !slices.Equal(got.HardlyPlayed, []cards.Code{"90004"}) {
		t.Errorf("strong: %v; hardly played: %v", got.Strong, got.HardlyPlayed)
	}
	requireSame(t, must(run.Result(t.Context())), result)
}

func TestAScreenSpendsItsGamesWhereTheVerdictIsOpen(t *testing.T) {
	result := resultOf(t, planOf(t, smallScreen+"games: 8000", "t.holo", smallSet), Options{})
	plain, doubtful := cardRow(t, result, "90003"), cardRow(t, result, "90009")
	if plain.Card.Placing != stats.Strong || 2*plain.Games > doubtful.Games {
		t.Errorf("the cannon is %s after %d games, and the battlefield has had %d", plain.Card.Placing, plain.Games, doubtful.Games)
	}
	if result.Games > 8000 || result.Games < 7800 {
		t.Errorf("%d games of 8000", result.Games)
	}
	var middle float64
	for _, code := range plain.Card.Middle {
		middle += cardRow(t, result, code).Delta / float64(len(plain.Card.Middle))
	}
	if math.Abs(plain.Card.Edge-(plain.Delta-middle)) > 1e-12 {
		t.Errorf("the edge is %v, from a change of %v and the middle's %v", plain.Card.Edge, plain.Delta, middle)
	}
}

func TestAScreenFindsAHostsWeakestCard(t *testing.T) {
	const jinx = "card 90020 \"Jinx\"\n  set J\n  upgrade  cost 0  die - - - - - -\n  after self is played:\n    lose the game\n"
	host := must(decks.Load("kylo-ren", cards.Builtin())).Text(cards.Builtin())
	host = strings.Replace(host, "2x Power of the Dark Side (Awakenings #89)", "UPGRADE\n2x Jinx", 1)
	config := "kind: screen\nset: T\ncards: t.holo\nformat: starter\nhosts: host.txt\nfield: rey\nagent: simple\ngames: 8000"
	result := resultOf(t, planOf(t, config, "t.holo", smallSet+jinx, "host.txt", host), Options{})
	if got := result.Rows[0].Host; !slices.Equal(got.Weakest, []string{"2x Jinx"}) || got.Adds.Delta >= 0 {
		t.Errorf("the weakest are %v, which add %v", got.Weakest, got.Adds.Delta)
	}
}

func TestAScreenResumesAtAnyStage(t *testing.T) {
	plan := planOf(t, smallScreen+"games: 4000\nsecond_agent: random\nsecond_games: 10", "t.holo", smallSet)
	want, dir := resultOf(t, plan, Options{Executor: NewLocal(3)}), filepath.Join(t.TempDir(), "run")
	for range 4 {
		if _, err := plan.Run(t.Context(), Options{Dir: dir, Executor: &counter{Local: NewLocal(1), limit: 950}}); !errors.Is(err, context.Canceled) {
			t.Fatalf("the run was not cut short: %v", err)
		}
		if partial := must(open(t, dir).Result(t.Context())); partial.Complete || !sameJSON(partial, partial) {
			t.Fatalf("the result so far is complete, or is no JSON: %+v", partial)
		}
	}
	requireSame(t, resultOf(t, plan, Options{Dir: dir}), want)
	for i, row := range want.Recheck.Rows {
		if card := want.Rows[i].Card; card != nil && (row.Figure != DeltaFigure || row.Games != 10*len(card.Hosts)*len(plan.Field)) {
			t.Errorf("the second agent's row: %+v", row)
		}
	}
	other := planOf(t, smallScreen+"games: 4000\nmargin: 5%", "t.holo", smallSet)
	if _, err := other.Run(t.Context(), Options{Dir: dir}); err == nil || !strings.Contains(err.Error(), "another experiment") {
		t.Errorf("another margin: %v", err)
	}
}

func TestAScreenKeepsToItsLeastBudget(t *testing.T) {
	_, err := tryPlan(t, smallScreen+"games: 1", "t.holo", smallSet)
	_, least, _ := strings.Cut(err.Error(), "needs at least ")
	plan := planOf(t, smallScreen+"games: "+least, "t.holo", smallSet)
	if result := resultOf(t, plan, Options{}); result.Games > plan.Games || len(result.Ranking()) != 7 {
		t.Errorf("%d cards in %d games of %d", len(result.Ranking()), result.Games, plan.Games)
	}
}

func TestAScreenIsRefusedWithItsCause(t *testing.T) {
	for config, want := range map[string]string{
		"set: T\nhosts: rey":                              "x.yaml:1: screen needs one format",
		"set: Trail\nhosts: rey\nformat: starter":         `x.yaml:3: no set "Trail"`,
		"set: T\nformat: starter":                         `"hosts" is missing`,
		"set: T\nhosts: rey\nformat: ARHS":                "x.yaml:4: rey is not legal in ARHS",
		"set: T\nhosts: gs-hero\nformat: ARHS":            `"extends: ARHS" and "sets: [T]"`,
		"set: T\nhosts: rey\nformat: starter\ngames: 100": "needs at least",
	} {
		if _, err := tryPlan(t, "kind: screen\ncards: t.holo\n"+config, "t.holo", smallSet); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", config, err, want)
		}
	}
}
