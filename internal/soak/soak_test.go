package soak

import (
	"testing"

	"holotable/cards"
)

// TestInvariantsOnRandomDecks covers every edition and number of players 20 times.
func TestInvariantsOnRandomDecks(t *testing.T) {
	tables, err := NewTables(cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	const count = 3 * 6 * 20
	report, err := tables.Run(t.Context(), 0, count)
	if err != nil {
		t.Fatal(err)
	}
	if report.Games != count*GamesPerTable {
		t.Errorf("played %d games, want %d", report.Games, count*GamesPerTable)
	}
	for _, problem := range append(report.Failures, report.Aborted...) {
		t.Error(problem)
	}
}

func TestDecksBuiltAroundARareAbilityBringItOut(t *testing.T) {
	tables, err := NewTables(cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	jediTrials, report := Ability{"12065", 0}, &Report{fired: map[Ability]bool{}}
	if err := tables.Pursue(t.Context(), jediTrials, 2000, report); err != nil {
		t.Fatal(err)
	}
	if !report.fired[jediTrials] || len(report.Failures) > 0 {
		t.Errorf("after %d games, fired: %v; failures: %q", report.Games, report.fired[jediTrials], report.Failures)
	}
}
