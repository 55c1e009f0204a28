package cards_test

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/internal/scenario"
)

// TestCards runs each scripted card's scenarios, which lie beside its script,
// and then again with each of its abilities erased. To test one card:
//
//	go test ./cards -run TestCards/01011
func TestCards(t *testing.T) {
	library := cards.Builtin()
	for _, card := range library.All() {
		head := library.Source(card.Code).Head
		if !library.Source(card.Code).HasAbilities() || strings.HasSuffix(head.File, "/reprints.holo") {
			continue
		}
		t.Run(string(card.Code), func(t *testing.T) {
			t.Parallel()
			scenarios := readScenarios(t, strings.TrimSuffix(strings.TrimPrefix(head.File, "cards/"), ".holo")+".yaml")
			for _, s := range scenarios {
				if err := s.Verify(library, card.Code); err != nil {
					t.Error(err)
				}
			}
			untested, err := scenario.Untested(library, card.Code, scenarios)
			if err != nil {
				t.Fatal(err)
			}
			for _, part := range untested {
				t.Errorf("%s:%d: no scenario fails when this is erased: %s", head.File, part.Line, part.Text)
			}
		})
	}
}

func readScenarios(t *testing.T, path string) []*scenario.Scenario {
	t.Helper()
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		t.Fatal(err)
	}
	scenarios, err := scenario.Parse(path, string(text))
	if err != nil {
		t.Fatal(err)
	}
	return scenarios
}
