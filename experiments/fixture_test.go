package experiments

import (
	"encoding/json"
	"os"
	"testing"
)

// The fixture's games cannot be replayed, since the agents change. Its
// result.json is what the run printed when it was played.
func TestAStoredRunOfFormat1Opens(t *testing.T) {
	var want Result
	if err := json.Unmarshal(must(os.ReadFile("testdata/format1/result.json")), &want); err != nil {
		t.Fatal(err)
	}
	run := open(t, "testdata/format1")
	got := must(run.Result(t.Context()))
	if !got.Complete || got.Games != 3*2*60 || got.Digest != want.Digest || len(got.Rows) != 3 {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for i, row := range got.Rows {
		if was := want.Rows[i]; row.Name != was.Name || !near(row.WinRate, was.WinRate) || i > 0 && !near(row.Delta, was.Delta) {
			t.Errorf("got %+v, want %+v", row, was)
		}
	}
	if plan := run.Plan; plan.Config == "" || len(plan.Cards.Scripts) != 1 || !plan.Rows[2].Tactics.NeverClaim || run.Build.Signature == "" {
		t.Errorf("the plan is %+v", plan)
	}

	games := 0
	for _, s := range must(run.Series()) {
		wins := 0.0
		eachGame(t, run, s.Number, func(g *Game) {
			if games++; g.Won(0) {
				wins++
			}
			seat := g.Seats[0]
			if health := seat.Rounds[0].Health; health != []uint16{18, 18, 20}[s.Row] || len(seat.Cards) != len(s.Matchup.Players[0].Codes()) {
				t.Errorf("%s, game %d: %+v", s.Name, g.Index, seat)
			}
		})
		if !near(wins/60, want.Rows[s.Row].Opponents[s.Opponent].WinRate) || s.Matchup.Settings.Income != 3 {
			t.Errorf("%+v has %v wins", s, wins)
		}
	}
	if games != got.Games {
		t.Errorf("streamed %d games of %d", games, got.Games)
	}
}
