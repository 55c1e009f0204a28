package agents_test

import (
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/stats"
)

func TestHeuristicBeatsTheYardsticks(t *testing.T) {
	const games = 1000
	s := new(engine.State)
	for _, names := range [][]string{{"kylo-ren", "rey"}, {"gs-villain", "gs-hero"}} {
		var compiled []engine.Deck
		for _, name := range names {
			list, err := decks.Load(name, cards.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			deck, err := list.Compile(cards.Builtin(), decks.CompileOptions{})
			if err != nil {
				t.Fatal(err)
			}
			compiled = append(compiled, deck)
		}
		m, err := engine.NewMatch(engine.DefaultSettings(), compiled...)
		if err != nil {
			t.Fatal(err)
		}
		for opponent, least := range map[agents.Agent]float64{&agents.Random{}: 0.95, agents.Simple{}: 0.60} {
			wins := 0
			for game := range games {
				players, seat := []agents.Agent{opponent, opponent}, engine.Seat(game%2)
				players[seat] = &agents.Heuristic{}
				if agents.Play(s, m, engine.GameSeed(1, game/2), players, nil).Winners.Has(seat) {
					wins++
				}
			}
			if ci := stats.Wilson(wins, games); ci.Low < least {
				t.Errorf("on %v the heuristic wins %d of %d against %T, want at least %.0f%%", names, wins, games, opponent, 100*least)
			}
		}
	}
}
