package building

import (
	"fmt"
	"strings"
	"testing"

	"holotable/internal/ir"
	"holotable/internal/script"
)

func parse(t *testing.T, rule string) (*Rules, error) {
	t.Helper()
	file, err := script.Parse("x.holo", "card 1 \"X\"\n plot\n building:\n  "+rule)
	if err != nil {
		t.Fatal(err)
	}
	return Parse(file.Cards[0].Building)
}

func TestOrBindsTighterThanASpace(t *testing.T) {
	rules, err := parse(t, `discount 1 not unique red or "Far Away"`)
	if err != nil {
		t.Fatal(err)
	}
	for card, want := range map[Card]bool{
		{Traits: ir.Traits{Flags: ir.Red}}:                                      true,
		{Title: ir.KeyOfTitle("far away")}:                                      true,
		{Traits: ir.Traits{Flags: ir.Blue}}:                                     false,
		{Traits: ir.Traits{Flags: ir.Unique}, Title: ir.KeyOfTitle("Far Away")}: false,
	} {
		if got := rules.Discounts[0].Filter.Matches(card); got != want {
			t.Errorf("%+v matches: %v, want %v", card, got, want)
		}
	}
}

func TestFaultsHaveAColumnAndAMend(t *testing.T) {
	for rule, want := range map[string]string{
		"alow red ignoring color":         `x.holo:4:3: expected require or allow or discount or mix or extra or aside, not "alow"; did you mean "allow"?`,
		"allow red":                       "x.holo:4:12: expected ignoring, not the end of the line",
		"allow up to 0 red":               "x.holo:4:15: expected a number from 1 to 99",
		"require some of team jedi":       "expected all, none or a number",
		"require 1 of hand":               "expected team or deck",
		"require format infinite":         "in double quotes",
		"discount 1 self if 1 of deck":    "expected team",
		"extra 2 dice":                    "expected cards or",
		"aside red or":                    "expected a trait",
		`mix "unclosed`:                   "expected a trait",
		"extra 1 plot please":             "expected the end of the line",
		"extra 1 plot\n    extra 2 cards": "x.holo:5:5: nothing belongs under",
	} {
		if _, err := parse(t, rule); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", rule, err, want)
		}
	}
}
