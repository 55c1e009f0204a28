package decks_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

func keysOf(d *decks.Deck, code cards.Code) (keys []engine.ChanceKey) {
	for _, c := range d.Cards {
		if c.Code == code || code == "" {
			keys = append(keys, c.Key)
		}
	}
	slices.Sort(keys)
	return keys
}

func TestAnAddedCardInheritsTheKeyOfARemovedOne(t *testing.T) {
	base := must(decks.Load("kylo-ren", lib))
	d := must(reader.Vary(base, []string{"1x Take Cover", "First Order Stormtrooper", "01089"}, []string{"Nightsister", "2x Flank"}))
	if !slices.Equal(keysOf(d, ""), keysOf(base, "")) {
		t.Error("the decks have different keys")
	}
	if !slices.Equal(keysOf(d, "01012"), keysOf(base, "01002")) || !slices.Equal(keysOf(d, "01089"), keysOf(base, "01089")[:1]) {
		t.Errorf("a character did not take a character's key, or the first copy lost its own: %v", d)
	}
	if len(keysOf(d, "01156")) != 3 || keysOf(d, "01157") != nil || len(keysOf(base, "01157")) != 1 {
		t.Errorf("got %s from %s", brief(d), brief(base))
	}
	grown := must(reader.Vary(d, nil, []string{"2x Take Cover"}))
	if keys := keysOf(grown, ""); len(slices.Compact(keys)) != len(base.Cards)+2 {
		t.Error("two cards share a key")
	}
}

func TestVaryFaults(t *testing.T) {
	base := must(decks.Load("kylo-ren", lib))
	for _, c := range []struct{ remove, add, want string }{
		{"Take Covr", "Aim", `remove: no card "Take Covr"; did you mean "Take Cover"`},
		{"Rey's Staff", "Aim", `kylo-ren has no "Rey's Staff"`},
		{"2x Dodge", "Aim", "has only 1"},
		{"Dodge", "Darth Vader", `add: "Darth Vader" is unclear`},
		{"Dodge", "", "names no card"},
	} {
		if _, err := reader.Vary(base, []string{c.remove}, []string{c.add}); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestAnotherListInheritsKeys(t *testing.T) {
	base := must(decks.Load("kylo-ren", lib))
	d := must(decks.Load("rey", lib)).Inheriting(lib, base)
	if !slices.Equal(keysOf(d, ""), keysOf(base, "")) || !slices.Equal(keysOf(d, "01059"), keysOf(base, "01059")) {
		t.Errorf("got %v", d)
	}
}

func TestBlanksKeepTheirCostAndKeys(t *testing.T) {
	base := must(decks.Load("kylo-ren", lib))
	plain := must(base.Compile(lib, decks.CompileOptions{}))
	for i, e := range must(must(base.Blanked(lib, "01089")).Compile(lib, decks.CompileOptions{})).Entries {
		was := plain.Entries[i]
		if blank := len(e.Card.Abilities) == 0 && strings.HasPrefix(e.Card.Title, "Blank"); blank != (was.Card.Code == "01089") || e.Key != was.Key || e.Card.Cost != was.Card.Cost {
			t.Errorf("%s became %s", was.Card.Title, e.Card.Title)
		}
	}
	if _, err := base.Blanked(lib, "01011"); err == nil {
		t.Error("a character was blanked")
	}
}

func TestUnplayableCardsAreRefusedByNameOrPlayWithoutAbilities(t *testing.T) {
	more := must(lib.With(cards.Script{Name: "new.holo", Text: `
card 90001A "Front"
  character  points 9  health 9
  flips 90001B
card 90001B "Back"
  character  health 9  die 1RD 1RD 1RD 1RD Sp -
  unplayable "too hard"
  special:
    deal 2 to one of characters
`}))
	d := must(decks.NewReader(more, nil).Parse("mine", []byte("Front")))
	if _, err := d.Compile(more, decks.CompileOptions{}); !strings.Contains(fmt.Sprint(err), "Back (90001B)") {
		t.Errorf("got %v", err)
	}
	if back := must(d.Compile(more, decks.CompileOptions{AllowMissing: true})).Reserve[0]; back.Die == nil || back.Abilities != nil {
		t.Errorf("got %+v", back)
	}
}

func TestAListReplacesACardsDefaultSetAside(t *testing.T) {
	mastery, _ := lib.Facts("09114")
	for list, want := range map[string][]cards.Code{"09114": mastery.Brings, "09114\nSet aside: 09109": {"09109"}} {
		var got []cards.Code
		for _, e := range must(must(parse(list)).Compile(lib, decks.CompileOptions{AllowMissing: true})).Entries {
			if e.Aside {
				got = append(got, e.Card.Code)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q sets aside %v, want %v", list, got, want)
		}
	}
}
