package main

import (
	"errors"
	"testing"

	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/corpus"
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

func TestHeuristicBeatsRandomOnThePublishedPairs(t *testing.T) {
	pairs, err := publishedPairs()
	if errors.Is(err, corpus.ErrAbsent) {
		t.Skip(err)
	}
	if err != nil || len(pairs) != 50 {
		t.Fatalf("%d pairs, with error %v", len(pairs), err)
	}
	random, err := experiments.ParseAgent("random")
	if err != nil {
		t.Fatal(err)
	}
	d := playDuel(experiments.AgentSpec{}, random, pairs, 1000, options{seed: 1, workers: 2})
	if rate, _ := d.rate(""); rate.CI.Low < 0.9 {
		t.Errorf("it won %s%%, which is not clearly 90%% or more", percent(rate))
	}
}

func TestSurveyFindsThatSimplePlaysOnlyDice(t *testing.T) {
	pairs, err := builtinPair("kylo-ren", "rey")
	if err != nil {
		t.Fatal(err)
	}
	simple, err := experiments.ParseAgent("simple")
	if err != nil {
		t.Fatal(err)
	}
	matches := make([]*engine.Match, 100)
	for i := range matches {
		matches[i] = pairs[0].match
	}
	judged := 0
	for _, u := range survey(simple, matches, options{seed: 1, workers: 2}) {
		if !u.isJudged() {
			continue
		}
		if judged++; u.isRare() != (u.card.Die == nil) || u.could > 2*len(matches) {
			t.Errorf("%s was played in %d of %d games", u.card.Title, u.did, u.could)
		}
	}
	if judged < 20 {
		t.Errorf("only %d cards were judged", judged)
	}
}
