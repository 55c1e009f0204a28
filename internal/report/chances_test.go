package report

import (
	"slices"
	"strings"
	"testing"

	"holotable/internal/narrate"
	"holotable/internal/replay"
)

func TestThePlottedChancesAreThoseOfTheReplays(t *testing.T) {
	const games, seat = 12, 1
	run := play(t, "kind: match\ndecks: [kylo-ren, rey]\ngames: 30")
	var got, want chanceSample
	if err := got.take(t.Context(), run, []place{{must(run.Series())[0], seat}}, games); err != nil {
		t.Fatal(err)
	}
	for index := range games {
		game := must(replay.Play(run, 0, index))
		first := slices.IndexFunc(game.Steps, func(s *narrate.Step) bool { return s.Moment > 0 })
		want.add(game.Outcome.Winners.Has(seat), []float64{game.Steps[first-1].Chances[seat]})
	}
	for result, rounds := range want.byRound {
		if got.games != games || !slices.Equal(got.byRound[result][0], rounds[0]) {
			t.Errorf("%s begin at %v, and their replays at %v", resultNames[result], got.byRound[result][0], rounds[0])
		}
	}
}

func TestAResultThatMovesIsAWarning(t *testing.T) {
	// A frail team costs little until someone attacks it.
	r, _ := pageOf(t, play(t, "kind: match\ndecks: [rey, rey]\ngames: 200\nagent: random\nsecond_agent: simple\npatch: ['1:01038.health=6', '1:01045.health=6']"))
	if r.Unchecked != "" || !slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, "moves under simple") }) {
		t.Errorf("the page says %q, and warns %q", r.Unchecked, r.Warnings)
	}
}
