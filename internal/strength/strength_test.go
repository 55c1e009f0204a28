package main

import (
	"testing"

	"holotable/experiments"
)

func TestAnAgentIsEvenWithItselfOnTheFiftyPairs(t *testing.T) {
	pairs, err := testPairs()
	if err != nil || len(pairs) != 50 {
		t.Fatalf("%d pairs, with error %v", len(pairs), err)
	}
	// The heuristic has no chance of its own, so swapping the decks replays each game.
	var heuristic experiments.AgentSpec
	d := playDuel(heuristic, heuristic, pairs, 150, options{seed: 1, workers: 2})
	if rate, games := d.rate(""); rate.Value != 0.5 || games != 200 {
		t.Errorf("it won %v of %d games", rate.Value, games)
	}
	for _, k := range kinds {
		if _, games := d.rate(k); games < 2*10 {
			t.Errorf("only %d games were played with a deck of the kind %s", games, k)
		}
	}
}
