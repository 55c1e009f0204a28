package scenario

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/cards"
)

func verifyAll(text string) error {
	scenarios, err := Parse("x.yaml", text)
	for _, s := range scenarios {
		if err == nil {
			err = s.Verify(cards.Builtin(), "")
		}
	}
	return err
}

func TestWrongScenariosFailAtTheirLine(t *testing.T) {
	const dodge = "p1: {hand: [Dodge], resources: 2}\np2: {pool: [2RD, 1MD]}\nsteps:\n- p1: play Dodge\n"
	if err := verifyAll(dodge + "expect: {p2: {pool: [1MD]}}"); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		dodge + "expect: {p2: {pool: []}}":              `5: p2's pool is [1MD], not []`,
		dodge + "expect: {Pawn2: damage 1}":             `5: for Pawn2, "damage" is 0, and should be 1`,
		dodge + "expect: {Pawn2: not ready}":            `5: Pawn2 is ready`,
		dodge + "expect: {next: p1}":                    `5: who takes the next action is p2, not p1`,
		dodge + "- p1: pass":                            `5: p1 cannot "pass": p2 is to choose among: pass, claim`,
		dodge + "- offers: [pass, claim]":               `5: "activate Pawn2" should not be on offer`,
		dodge + "- lacks: [claim]":                      `5: "claim" should not be on offer`,
		dodge + "luck: [3MD]\nexpect: {round: 1}":       `5: the luck "3MD" was never used`,
		dodge + "- p2: resolve 1MD\nexpect: {round: 1}": `5: the steps end, but p2 is to choose among`,
		dodge:                                `1: the scenario checks nothing`,
		"p1: {hand: [Dodeg]}":                `1: no card "Dodeg"; did you mean "Dodge"?`,
		"p1: {hnad: []}":                     `1: unknown key "hnad"; did you mean "hand"?`,
		"p1: {play: [Lightsaber]}":           `1: an upgrade or a downgrade, and no other card, needs a host`,
		"p1: {play: [Rey], pool: [Rey 3RD]}": `1: Rey has no side 3RD`,
		"p1: {play: [Rey (shields 9)]}":      `1: the position is impossible: Rey has more than 3 shields`,
		"p1: &a {}\np2: *a":                  `2: aliases such as *a are not read`,
		"p1: [":                              `this is not YAML`,
		"":                                   `1: the file holds no scenario`,
		"p1: {play: [Rey]}\nsteps: [p1: activate Rey]\nexpect: {p1: {pool: [Rey 1MD]}}": `p1's pool is`,
	} {
		if err := verifyAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

// FuzzScenario requires an error with a line, never a panic.
func FuzzScenario(f *testing.F) {
	paths, _ := filepath.Glob("../../cards/sets/GS/*.yaml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var fault *Error
		if err := verifyAll(text); err != nil && !errors.As(err, &fault) {
			t.Errorf("the error has no line: %v", err)
		}
	})
}
