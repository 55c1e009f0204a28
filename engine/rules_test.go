package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/internal/scenario"
)

// TestRules runs the scenarios of the rules, a file for each topic.
func TestRules(t *testing.T) {
	paths, err := filepath.Glob("testdata/rules/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scenarios found: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".yaml"), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			scenarios, err := scenario.Parse(path, string(text))
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range scenarios {
				if err := s.Verify(cards.Builtin(), ""); err != nil {
					t.Error(err)
				}
			}
		})
	}
}
